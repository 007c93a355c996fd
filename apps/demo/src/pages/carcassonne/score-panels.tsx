import { type Game, renderFigure, type ScoringEvent, scoreSheet } from "@games/carcassonne";
import { plural } from "@games/internal/numbers";
import { Button } from "../../ui/buttons";
import { capitalised } from "../../ui/format";
import { Card, Fold, HeaderRow, ScrollingTable } from "../../ui/layout";
import { Picture } from "../../ui/picture";
import { FIGURE_NAMES, scorerName } from "./wording";

const SHEET_ROWS = [
  "roads",
  "cities",
  "monasteries",
  "gardens",
  "fields",
  "goods",
  "total",
] as const;

/** The scores in a line, for a screen on which their table is out of sight. */
export function ScoreStrip({ game }: { game: Game }) {
  return (
    <ul class="score-strip" aria-label="Scores in brief">
      {game.names.map((_, player) => (
        <li key={player} aria-current={(!game.isOver && player === game.player) || undefined}>
          <Picture svg={renderFigure(player)} />
          <span>{scorerName(game, player)}</span>
          <b>{game.scores[player]}</b>
        </li>
      ))}
    </ul>
  );
}

export function Scores({ game }: { game: Game }) {
  const { names, scores, projectedScores, supplies } = game;
  const held = (player: number) =>
    Object.entries(supplies[player]!)
      .filter(([name, count]) => count > 0 || name === "meeple")
      .map(([name, count]) =>
        name in FIGURE_NAMES
          ? plural(count, FIGURE_NAMES[name as keyof typeof FIGURE_NAMES])
          : `${count} ${name}`,
      )
      .join(", ");
  return (
    <div class="card">
      <table class="players" aria-label="Scores">
        <HeaderRow cells={["Player", "Score", "If it ended now"]} />
        <tbody>
          {names.map((_, player) => (
            <tr key={player} aria-current={(!game.isOver && player === game.player) || undefined}>
              <th scope="row">
                <div>
                  <Picture svg={renderFigure(player)} />
                  <p>
                    {scorerName(game, player)} <span class="hint">{held(player)}</span>
                  </p>
                </div>
              </th>
              <td class="score">{scores[player]}</td>
              <td>{projectedScores[player]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface EventsProps {
  readonly game: Game;
  /** The index of the event that the board outlines. */
  readonly shown: number | undefined;
  onShow(index: number | undefined): void;
}

export function Events({ game, shown, onShow }: EventsProps) {
  const { events, names } = game;
  const sheet = scoreSheet(game);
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
      <Card title="How the points came">
        {events.length === 0 ? (
          <p class="hint">Nothing has scored yet.</p>
        ) : (
          <ol class="picks events">{events.map(row).reverse()}</ol>
        )}
      </Card>
      <Fold title="Score sheet" open={game.isOver}>
        <ScrollingTable label="Points by feature">
          <HeaderRow cells={["From", ...names]} />
          <tbody>
            {SHEET_ROWS.filter((key) =>
              key === "goods" ? game.sets.includes("traders-builders") : key in sheet[0]!,
            ).map((key) => (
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
    </>
  );
}
