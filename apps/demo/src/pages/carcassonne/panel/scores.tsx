import { type Game, renderFigure, type ScoringEvent, scoreSheet } from "@games/carcassonne";
import { plural } from "@games/internal/numbers";
import { Button } from "../../../ui/buttons";
import { capitalised } from "../../../ui/format";
import { Fold, HeaderRow, ScrollingTable } from "../../../ui/layout";
import { Picture } from "../../../ui/picture";
import { FIGURE_NAMES, scorerName } from "../wording";

const SHEET_ROWS = [
  "roads",
  "cities",
  "monasteries",
  "gardens",
  "fields",
  "goods",
  "total",
] as const;

function heldBy({ supplies }: Game, player: number): string {
  return Object.entries(supplies[player]!)
    .filter(([name, count]) => count > 0 || name === "meeple")
    .map(([name, count]) =>
      name in FIGURE_NAMES
        ? plural(count, FIGURE_NAMES[name as keyof typeof FIGURE_NAMES])
        : `${count} ${name}`,
    )
    .join(", ");
}

function Players({ game }: { game: Game }) {
  const { scores, projectedScores, isOver } = game;
  return (
    <div class="card">
      <table class="meeple-players" aria-label="Scores">
        <HeaderRow cells={["Player", "Score", ...(isOver ? [] : ["If it ended now"])]} />
        <tbody>
          {scores.map((score, player) => (
            <tr key={player}>
              <th scope="row">
                <div>
                  <Picture svg={renderFigure(player)} />
                  <p>
                    {scorerName(game, player)} <span class="hint">{heldBy(game, player)}</span>
                  </p>
                </div>
              </th>
              <td class="score">{score}</td>
              {!isOver && <td>{projectedScores[player]}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Sheet({ game }: { game: Game }) {
  const sheet = scoreSheet(game);
  const rows = SHEET_ROWS.filter((key) =>
    key === "goods" ? game.sets.includes("traders-builders") : key in sheet[0]!,
  );
  return (
    <Fold title="Score sheet" open={game.isOver}>
      <ScrollingTable label="Points by feature">
        <HeaderRow cells={["From", ...game.names]} />
        <tbody>
          {rows.map((key) => (
            <tr key={key}>
              <th scope="row">{capitalised(key)}</th>
              {sheet.map((player, index) => (
                <td key={index}>{player[key]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </ScrollingTable>
    </Fold>
  );
}

interface Props {
  readonly game: Game;
  /** The index of the event that the board shows. */
  readonly shown: number | undefined;
  onShow(index: number | undefined): void;
}

export function Scores({ game, shown, onShow }: Props) {
  const { events, names } = game;
  const row = ({ player, points, reason, move, final }: ScoringEvent, index: number) => (
    <li key={index}>
      <Button pressed={index === shown} onClick={() => onShow(index === shown ? undefined : index)}>
        {names[player]} +{points}
        <span class="hint">
          {final ? "At the end" : `Move ${move}`}: {reason}
        </span>
      </Button>
    </li>
  );
  return (
    <>
      <Players game={game} />
      <Sheet game={game} />
      <Fold title="How the points came">
        {events.length === 0 && <p class="hint">Nothing has scored yet.</p>}
        <ol class="picks" aria-label="Points">
          {events.map(row).reverse()}
        </ol>
      </Fold>
    </>
  );
}
