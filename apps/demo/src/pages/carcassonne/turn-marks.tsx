import { cellBox, formatCell } from "@games/carcassonne";
import { placed } from "./board";
import type { Turn } from "./use-turn";

/** The cells and spots to click on the board. The turn's panel offers the same by keyboard. */
export function TurnMarks({ turn }: { turn: Turn }) {
  const spots = turn.figureMoves.filter(
    ({ point }, index, all) => all.findIndex((other) => other.point === point) === index,
  );
  return (
    <>
      {turn.cells.map(({ x, y, isChosen, fitsAsTurned }) => (
        <button
          key={`${x} ${y}`}
          type="button"
          tabIndex={-1}
          class={isChosen ? "cell chosen" : fitsAsTurned ? "cell fits" : "cell"}
          aria-label={isChosen ? "Turn the tile here" : `Place at ${formatCell(x, y)}`}
          style={placed(cellBox(x, y))}
          onClick={() => (isChosen ? turn.rotate() : turn.placeAt({ x, y }))}
        />
      ))}
      {spots.map(({ point, option }) => {
        const isChosen = turn.move?.spot === point.spot;
        return (
          <button
            key={point.spot}
            type="button"
            tabIndex={-1}
            class={isChosen ? "spot chosen" : "spot"}
            aria-label={`Spot ${point.spot}`}
            style={{ left: `${point.x}px`, top: `${point.y}px` }}
            onClick={() => (isChosen ? turn.removeFigure() : turn.choose(option))}
          />
        );
      })}
    </>
  );
}
