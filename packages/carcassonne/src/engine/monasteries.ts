// Monasteries and gardens, which follow the same rules: they join no other feature, and score by the
// tiles around them. Only those that hold a figure are followed.
import type { Board } from "./board";
import type { Figures } from "./figures";
import type { Scorer } from "./scorer";

/** The tiles of a completed monastery: its own, and eight neighbours. */
export const FULL_MONASTERY = 9;

export class Monasteries {
  private count = 0;
  private readonly cells: Int32Array;
  private readonly nodes: Int32Array;

  constructor(
    private readonly board: Board,
    private readonly figures: Figures,
    private readonly scorer: Scorer,
  ) {
    this.cells = new Int32Array(scorer.tables.kinds.length);
    this.nodes = new Int32Array(scorer.tables.kinds.length);
  }

  copyFrom(other: Monasteries): void {
    this.count = other.count;
    for (let at = 0; at < other.count; at++) {
      this.cells[at] = other.cells[at]!;
      this.nodes[at] = other.nodes[at]!;
    }
  }

  /** Follows one that has just been given a figure. */
  hold(cell: number, node: number): void {
    this.cells[this.count] = cell;
    this.nodes[this.count++] = node;
  }

  /** Where a held monastery or garden lies. */
  cellOf(node: number): number {
    return this.cells[this.nodes.indexOf(node)]!;
  }

  /** Whether a held monastery or garden has all its neighbours. */
  isSurrounded(node: number): boolean {
    return this.tilesAt(this.nodes.indexOf(node)) === FULL_MONASTERY;
  }

  /** Scores those that a new tile in a cell completes, and sends their figures home. */
  completeAround(cell: number): void {
    for (let at = this.count - 1; at >= 0; at--) {
      if (this.board.areNear(cell, this.cells[at]!)) this.completeIfFull(at);
    }
  }

  /** Scores a held monastery or garden as it stands, and sends its figure home. `occasion` says why. */
  scoreEarly(node: number, occasion: string): void {
    this.settle(this.nodes.indexOf(node), occasion);
  }

  scoreEnd(): void {
    for (let at = 0; at < this.count; at++) this.scorer.pay(this.nodes[at]!, this.tilesAt(at), 0);
  }

  private tilesAt(index: number): number {
    return this.board.countAround(this.cells[index]!);
  }

  private completeIfFull(index: number): void {
    if (this.tilesAt(index) < FULL_MONASTERY) return;
    this.scorer.features.close(this.nodes[index]!);
    this.settle(index);
  }

  private settle(index: number, occasion?: string): void {
    const node = this.nodes[index]!;
    this.scorer.pay(node, this.tilesAt(index), 0, occasion);
    this.figures.release(node);
    this.cells[index] = this.cells[--this.count]!;
    this.nodes[index] = this.nodes[this.count]!;
  }
}
