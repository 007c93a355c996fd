import {
  type Coords,
  cellBox,
  type Game,
  type Move,
  type ReviewedMove,
  renderFigure,
  renderGame,
  renderTile,
  type Stakes,
  spotPoints,
} from "@games/carcassonne";
import { useMemo } from "preact/hooks";
import { Picture } from "../../../ui/picture";
import { padded } from "../board/camera";
import { Frame } from "../board/marks";

const CLOSE_UP = { closeUp: 100, isCentered: true };
// A verdict speaks of what lies around the move, so more of that must show.
const IN_CONTEXT = { closeUp: 64, isCentered: true };
// In cells: how much of its neighbours an inset shows.
const INSET_MARGIN = 0.7;
// In cells. Two moves further apart than this would be too small to read together on a phone.
const MOST_APART = { x: 5, y: 3 };

const cellOf = ({ x, y }: Pick<Move, "x" | "y">): Coords => [x, y];

/** The tiles of the features that a reason is about. */
const atStake = (move: Move, { spots }: Stakes) => ({ cells: [move, ...spots].map(cellOf) });

/** The better move, laid over a board that shows the one that was played. */
function BetterMark({ before, judged }: { before: Game; judged: ReviewedMove }) {
  const { move, best, player } = judged;
  const { x, y, rotation, spot, figure } = best;
  const { tile } = before.tileInHand!;
  const isSameCell = x === move.x && y === move.y;
  const point = spotPoints(tile, { x, y, rotation }).find((each) => each.spot === spot);
  const isFigureShown = !isSameCell || (rotation === move.rotation && spot !== move.spot);
  return (
    <>
      {!isSameCell && (
        <Frame move={best} label="Better" tone="advice" isBelow={isLower(best, move)}>
          <Picture svg={renderTile(tile, { rotation })} />
        </Frame>
      )}
      {point && isFigureShown && (
        <div
          class={isSameCell ? "better-figure ringed" : "better-figure"}
          aria-hidden="true"
          style={{ left: `${point.x}px`, top: `${point.y}px` }}
        >
          <Picture svg={renderFigure(player, { figure })} />
        </div>
      )}
    </>
  );
}

/** The better move with its neighbours, where it is too far off to share the view. */
function BetterInset({ before, best }: { before: Game; best: Move }) {
  const svg = useMemo(() => {
    const cell = cellBox(best.x, best.y);
    const { x, y, width, height } = padded(cell, INSET_MARGIN * cell.width);
    const whole = renderGame(before, { preview: best, scores: false, background: "none" });
    return whole.replace(/viewBox="[^"]+"/, `viewBox="${x} ${y} ${width} ${height}"`);
  }, [before, best]);
  return (
    <div class="better-inset" aria-hidden="true">
      <span>Better, elsewhere</span>
      <Picture svg={svg} />
    </div>
  );
}

/** The lower of two frames has its label below, so that neither label covers the other tile. */
const isLower = (one: Move, other: Move) => cellBox(one.x, one.y).y > cellBox(other.x, other.y).y;

/** How the board shows a move that could have been better. `before` has its tile in hand. */
export function sceneOfFault(before: Game, judged: ReviewedMove, isBetterShown: boolean) {
  const { move, best, stakes, bestStakes, grade } = judged;
  if (isBetterShown) {
    return {
      highlights: { preview: best, feature: atStake(best, bestStakes) },
      subject: { cells: [cellOf(best)], ...CLOSE_UP },
      marks: <Frame move={best} label="Better" tone="advice" />,
    };
  }
  const isNear =
    Math.abs(move.x - best.x) <= MOST_APART.x && Math.abs(move.y - best.y) <= MOST_APART.y;
  const tone = grade === "good" ? "plain" : "fault";
  return {
    highlights: { preview: move, feature: atStake(move, stakes) },
    subject: { cells: (isNear ? [move, best] : [move]).map(cellOf), ...IN_CONTEXT },
    inset: !isNear && <BetterInset before={before} best={best} />,
    marks: (
      <>
        <Frame move={move} label="Played" tone={tone} isBelow={isLower(move, best)} />
        <BetterMark before={before} judged={judged} />
      </>
    ),
  };
}
