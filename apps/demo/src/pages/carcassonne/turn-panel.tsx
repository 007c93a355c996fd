import { describeResult, type Game, type Move, renderTile } from "@games/carcassonne";
import { plural } from "@games/internal/numbers";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/buttons";
import { Picture } from "../../ui/picture";
import { TilePicker } from "./tile-picker";
import type { Turn } from "./use-turn";
import { FIGURE_NAMES, moveName, spotName, turnName } from "./wording";

interface Props {
  readonly game: Game;
  readonly turn: Turn;
  /** False on a bot's turn, when the controls stay in place so that the keyboard keeps its focus. */
  readonly isActive: boolean;
  onPlay(move: Move): void;
  /** For a game from a real table, which waits to be told each tile. */
  onDraw(kind: string): void;
  /** More buttons. */
  readonly children: ComponentChildren;
}

function FigureChoices({ game, turn }: Pick<Props, "game" | "turn">) {
  const { move, figureMoves, recall } = turn;
  if (!move || (figureMoves.length === 0 && !recall)) return null;
  return (
    <fieldset class="row figure-choices" aria-label="Figure">
      <Button pressed={!move.spot && !move.recall} onClick={turn.removeFigure}>
        No figure
      </Button>
      {figureMoves.map(({ option, figure }) => (
        <Button
          key={`${option.spot} ${figure}`}
          pressed={move.spot === option.spot && (move.figure ?? "meeple") === figure}
          onClick={() => turn.choose(option)}
        >
          {spotName(game, option)}
          {figure !== "meeple" && `: ${FIGURE_NAMES[figure]}`}
        </Button>
      ))}
      {recall && (
        <Button pressed={move.recall === true} onClick={() => turn.choose(recall)}>
          Recall the abbot
        </Button>
      )}
    </fieldset>
  );
}

function idleText({ isOver, tileInHand }: Game): string {
  if (isOver) return "The game is over.";
  return tileInHand ? "It has drawn this tile." : "Which tile was drawn? Any way round will do.";
}

export function TurnPanel({ game, turn, isActive, onPlay, onDraw, children }: Props) {
  const { tileInHand } = game;
  const { move, cells, rotation } = turn;
  const prompt = move
    ? moveName(game, move)
    : `It fits in ${plural(cells.length, "place")}. Pick one.`;
  return (
    <section class="card stack" aria-label="This turn">
      <div class="hand">
        {tileInHand && <Picture svg={renderTile(tileInHand.tile, { rotation })} />}
        <div class="stack">
          <div role="status">
            <h2>{describeResult(game) ?? turnName(game)}</h2>
            <p class="hint">{isActive ? prompt : idleText(game)}</p>
          </div>
          {tileInHand && (
            <div class="row">
              <Button disabled={!isActive} onClick={turn.rotate}>
                Rotate
              </Button>
              <Button label="Previous place" disabled={!isActive} onClick={() => turn.stepCell(-1)}>
                ←
              </Button>
              <Button label="Next place" disabled={!isActive} onClick={() => turn.stepCell(1)}>
                →
              </Button>
            </div>
          )}
        </div>
      </div>
      {!game.isOver && !tileInHand && <TilePicker game={game} onDraw={onDraw} />}
      <FigureChoices game={game} turn={turn} />
      <div class="row">
        <Button
          primary
          once={game.draws === "manual"}
          disabled={!isActive || !move}
          onClick={() => move && onPlay(move)}
        >
          Place the tile
        </Button>
        {children}
      </div>
    </section>
  );
}
