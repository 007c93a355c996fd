import { type Game, type Move, renderTile } from "@games/carcassonne";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/buttons";
import { counted } from "../../ui/format";
import { Picture } from "../../ui/picture";
import type { Turn } from "./use-turn";
import { FIGURE_NAMES, moveName, result, spotName, turnName } from "./wording";

interface Props {
  readonly game: Game;
  readonly turn: Turn;
  /** False on a bot's turn, when the controls stay in place so that the keyboard keeps its focus. */
  readonly isActive: boolean;
  onPlay(move: Move): void;
  /** More buttons. */
  readonly children: ComponentChildren;
}

function FigureChoices({ game, turn }: Pick<Props, "game" | "turn">) {
  const { move, figureMoves } = turn;
  if (!move || figureMoves.length === 0) return null;
  return (
    <fieldset class="row figure-choices" aria-label="Figure">
      <Button pressed={!move.spot} onClick={turn.removeFigure}>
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
    </fieldset>
  );
}

export function TurnPanel({ game, turn, isActive, onPlay, children }: Props) {
  const { tileInHand } = game;
  const { move, cells, rotation } = turn;
  const prompt = move
    ? moveName(game, move)
    : `It fits in ${counted(cells.length, "place")}. Pick one.`;
  return (
    <section class="card stack" aria-label="This turn">
      <div class="hand">
        {tileInHand && <Picture svg={renderTile(tileInHand.tile, { rotation })} />}
        <div class="stack">
          <div role="status">
            <h2>{game.isOver ? result(game) : turnName(game)}</h2>
            <p class="hint">
              {isActive ? prompt : game.isOver ? "The game is over." : "It has drawn this tile."}
            </p>
          </div>
          {!game.isOver && (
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
      <FigureChoices game={game} turn={turn} />
      <div class="row">
        <Button primary disabled={!isActive || !move} onClick={() => move && onPlay(move)}>
          Place the tile
        </Button>
        {children}
      </div>
    </section>
  );
}
