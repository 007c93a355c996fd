import { Code, cellIn, choiceIn, rotationIn } from "../engine/move-code";
import { listPlacements, writeMoves } from "../engine/moves";
import type { Position } from "../game/position";
import type { Encoding } from "./layout";
import { MOVE_COLUMNS } from "./names";
import type { Window } from "./window";

/** The legal placements by x, y and rotation, as `legalMoves` has them. */
function sortedPlacements(position: Position, window: Window): number[] {
  const codes = position.hasTileInHand ? listPlacements(position.engine) : [];
  const { width } = position.engine.board;
  // An insertion sort, which is several times quicker here than `sort` with a function. It keeps a
  // cell's rotations in their order.
  const keys = codes.slice();
  for (let count = 0; count < codes.length; count++) {
    const code = codes[count]!;
    const key = window.xOf(cellIn(code)) * width + window.yOf(cellIn(code));
    let at = count;
    for (; at > 0 && keys[at - 1]! > key; at--) {
      keys[at] = keys[at - 1]!;
      codes[at] = codes[at - 1]!;
    }
    keys[at] = key;
    codes[at] = code;
  }
  return codes;
}

/** A row of `MOVE_COLUMNS` for each legal move. Each placement is also marked in the planes. */
export function moveRows(
  planes: Uint8Array,
  position: Position,
  encoding: Encoding,
  window: Window,
  room: Int16Array | undefined,
) {
  const { engine, setup } = position;
  const { codes } = encoding;
  const count = writeMoves(codes, engine, sortedPlacements(position, window), setup.scratch);
  const length = count * MOVE_COLUMNS.length;
  const area = window.size * window.size;
  const rows = room && room.length >= length ? room.subarray(0, length) : new Int16Array(length);
  for (let move = 0, at = 0; move < count; ) {
    const cell = cellIn(codes[move]!);
    const rotation = rotationIn(codes[move]!);
    const x = window.xOf(cell);
    const y = window.yOf(cell);
    const row = window.nearest(window.top - y);
    const column = window.nearest(x - window.left);
    const { choice, policy, isRepeat } = encoding.faceOf(engine.tile * 4 + rotation);
    const index = window.indexOf(cell);
    if (index >= 0) planes[(encoding.first.fit + rotation) * area + index] = 1;
    // A placement's moves begin with the one that has no figure.
    do {
      rows[at++] = x;
      rows[at++] = y;
      rows[at++] = rotation;
      rows[at++] = choice[choiceIn(codes[move]!)]!;
      rows[at++] = policy[choiceIn(codes[move]!)]!;
      rows[at++] = row;
      rows[at++] = column;
      rows[at++] = index < 0 ? 1 : 0;
      rows[at++] = isRepeat ? 1 : 0;
    } while (++move < count && choiceIn(codes[move]!) !== Code.noFigure);
  }
  return rows;
}
