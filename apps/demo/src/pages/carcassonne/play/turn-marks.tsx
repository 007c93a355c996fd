import { cellBox, formatCell } from "@games/carcassonne";
import { isEcho } from "../../../ui/double-tap";
import { placed } from "../board/board";
import type { Turn } from "./use-turn";

/** The cells and spots to tap on the board. The bar under it offers the same by keyboard. */
export function TurnMarks({ turn }: { turn: Turn }) {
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
          onClick={(event) => isEcho(event) || (isChosen ? turn.rotate() : turn.placeAt({ x, y }))}
        />
      ))}
      {turn.spots.map(({ point, option }) => {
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
