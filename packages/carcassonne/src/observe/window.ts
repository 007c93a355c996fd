import type { Board } from "../engine/board";
import type { Position } from "../game/position";

/** A square of cells, centred on the tiles. A spare odd row or column is to the north or the west. */
export class Window {
  readonly left: number;
  readonly top: number;
  // `coordsOf` without its division and its pair, since it is asked of every tile and placement.
  private readonly board: Board;
  private readonly west: number;
  private readonly south: number;
  private readonly cornerCell: number;
  private readonly rowBits: number;

  constructor(
    readonly size: number,
    { engine: { board }, corner }: Position,
  ) {
    this.board = board;
    this.west = corner[0];
    this.south = corner[1];
    this.cornerCell = board.cellAt(this.west, this.south);
    this.rowBits = 31 - Math.clz32(board.width);
    let [east, north] = [0, 0];
    for (let at = 0; at < board.borderCount; at++) {
      east = Math.max(east, this.xOf(board.border[at]!));
      north = Math.max(north, this.yOf(board.border[at]!));
    }
    this.left = (this.west + east - size + 1) >> 1;
    this.top = (this.south + north + size) >> 1;
  }

  xOf(cell: number): number {
    return this.west + ((cell - this.cornerCell) & (this.board.width - 1));
  }

  yOf(cell: number): number {
    return this.south + (((cell - this.cornerCell) & this.board.mask) >> this.rowBits);
  }

  /** A cell's index in a plane, or -1 if it is outside. */
  indexOf(cell: number): number {
    const { size } = this;
    const row = this.top - this.yOf(cell);
    const column = this.xOf(cell) - this.left;
    return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : -1;
  }

  /** The row or column that is nearest to one which may be outside. */
  nearest(line: number): number {
    return Math.max(0, Math.min(this.size - 1, line));
  }
}
