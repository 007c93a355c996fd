// Where the tiles lie. A cell is (x + y * width) wrapped into a square grid that is wider than
// all the tiles in a row, so no game can meet itself and the board has no edge.
//
// A cell's word has in its low 16 bits the edges (see edges.ts) that its neighbours rule out, so
// a tile fits if the two share no bit. Above them is the variant that lies there, plus one.
import { ruledOutBy, SideBits } from "./edges";

function variantBits(variant: number): number {
  return (variant + 1) << 16;
}

function variantIn(word: number): number {
  return (word >> 16) - 1;
}

// This gives 1 or 0 from the sign of a difference, since a branch would often be mispredicted.
function oneIfFilled(word: number): number {
  return (0xffff - word) >>> 31;
}

function powerOfTwoAbove(count: number): number {
  return 1 << (32 - Math.clz32(count));
}

let lastStamp = 0;

export class Board {
  readonly width: number;
  readonly mask: number;
  readonly words: Int32Array;
  /** What to add to a cell to cross each side. */
  readonly steps: Int32Array;
  /** The empty cells that touch a tile, in no order. */
  readonly border: Int32Array;
  borderCount = 0;
  /** The cells that hold a tile, the oldest first. */
  readonly filled: Int32Array;
  filledCount = 0;
  /** Boards with the same stamp hold the same tiles. */
  private stamp = ++lastStamp;
  /** The stamp before the last change, if that was a `fill`, and the index that it filled. */
  private stampBeforeFill = 0;
  private lastIndex = 0;

  constructor(tileCount: number) {
    this.width = powerOfTwoAbove(tileCount + 1);
    this.mask = this.width * this.width - 1;
    this.words = new Int32Array(this.mask + 1);
    this.steps = Int32Array.of(this.width, 1, -this.width, -1);
    this.border = new Int32Array(tileCount * 2 + 4);
    this.filled = new Int32Array(tileCount);
  }

  cellAt(x: number, y: number): number {
    return (x + y * this.width) & this.mask;
  }

  /** The variant in a cell, or -1. */
  variantAt(cell: number): number {
    return variantIn(this.words[cell & this.mask]!);
  }

  /** A cell's index in `border`, or -1. */
  borderIndexOf(cell: number): number {
    return this.border.lastIndexOf(cell, this.borderCount - 1);
  }

  /** Whether two cells are the same or touch, even at a corner. */
  areNear(a: number, b: number): boolean {
    // Counted from the cell south-west of `b`, they are the first three of the first three rows.
    const offset = (a - b + this.width + 1) & this.mask;
    return offset < 3 * this.width && (offset & (this.width - 1)) < 3;
  }

  /** How many of the nine cells at and around a cell hold a tile. */
  countAround(cell: number): number {
    const { words, width, mask } = this;
    let count = 0;
    for (let row = cell - width; row <= cell + width; row += width) {
      for (let at = row - 1; at <= row + 1; at++) count += oneIfFilled(words[at & mask]!);
    }
    return count;
  }

  /** Puts a tile in the cell at an index of `border`. */
  fill(index: number, variant: number, edges: number): void {
    const { words, border, width } = this;
    this.stampBeforeFill = this.stamp;
    this.stamp = ++lastStamp;
    this.lastIndex = index;
    const cell = border[index]!;
    border[index] = border[--this.borderCount]!;
    this.filled[this.filledCount++] = cell;
    words[cell]! |= variantBits(variant);
    const ruledOut = ruledOutBy(edges);
    this.constrain(cell + width, ruledOut & SideBits.south);
    this.constrain(cell + 1, ruledOut & SideBits.west);
    this.constrain(cell - width, ruledOut & SideBits.north);
    this.constrain(cell - 1, ruledOut & SideBits.east);
  }

  private unfill(original: Board): void {
    const { words, border, mask, steps, lastIndex: index } = this;
    const cell = original.border[index]!;
    const last = original.borderCount - 1;
    words[cell] = original.words[cell]!;
    for (let side = 0; side < 4; side++) {
      const beside = (cell + steps[side]!) & mask;
      words[beside] = original.words[beside]!;
    }
    border[index] = cell;
    border[last] = original.border[last]!;
    this.borderCount = last + 1;
    this.filledCount--;
  }

  private constrain(unwrapped: number, ruledOut: number): void {
    const cell = unwrapped & this.mask;
    const word = this.words[cell]!;
    this.words[cell] = word | ruledOut;
    // Always written, and kept only for an untouched cell: a branch here is mispredicted often.
    const oneIfUntouched = (word - 1) >>> 31;
    this.border[this.borderCount] = cell;
    this.borderCount += oneIfUntouched;
  }

  /** Empties the board, leaving the origin as the only place for a tile. */
  clear(): void {
    const { words, border } = this;
    const filled = this.filled;
    for (let index = this.borderCount - 1; index >= 0; index--) words[border[index]!] = 0;
    for (let index = this.filledCount - 1; index >= 0; index--) words[filled[index]!] = 0;
    this.filledCount = 0;
    this.borderCount = 1;
    border[0] = 0;
    this.stamp = ++lastStamp;
    this.stampBeforeFill = 0;
  }

  /** A search tries each move on a copy of one board, and taking a tile back is far quicker than copying. */
  copyFrom(other: Board): void {
    if (this.stampBeforeFill === other.stamp) this.unfill(other);
    else if (this.stamp !== other.stamp) this.copyAll(other);
    this.stamp = other.stamp;
    this.stampBeforeFill = 0;
  }

  private copyAll(other: Board): void {
    this.clear();
    this.borderCount = other.borderCount;
    this.filledCount = other.filledCount;
    this.copyCells(other, other.border, this.border, other.borderCount);
    this.copyCells(other, other.filled, this.filled, other.filledCount);
  }

  private copyCells(other: Board, from: Int32Array, to: Int32Array, count: number): void {
    for (let index = 0; index < count; index++) {
      const cell = from[index]!;
      to[index] = cell;
      this.words[cell] = other.words[cell]!;
    }
  }
}
