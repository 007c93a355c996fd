// Backpropagation through one of the engine's networks. Forwards it runs just as it does in the
// engine, so what is learned already allows for the rounding to 16 bits.
import { CHECKERS_A_SIDE } from "../../../packages/backgammon-render/kernel/board";
import { INPUTS, listInputs } from "../../../packages/backgammon-render/kernel/inputs";
import { Layer, listPositive, WIDEST } from "../../../packages/backgammon-render/kernel/layer";
import {
  allocate,
  floatAt,
  setFloat,
  shortAt,
} from "../../../packages/backgammon-render/kernel/memory";
import { Network, runNetwork, sumBoard } from "../../../packages/backgammon-render/kernel/network";
import { Play } from "../../../packages/backgammon-render/kernel/plays";
import { addErrors, moveErrors, passBack, UNIT } from "./slopes";
import { Weights } from "./weights";

export const MOST_PLAYS = 6;

const inputs = allocate(2 * 2 * CHECKERS_A_SIDE);

@unmanaged
export class Learner {
  /** A copy of the network for each play of a lesson: the same rows, with values of its own. */
  private copies: StaticArray<Network> = new StaticArray<Network>(MOST_PLAYS);
  private first!: Weights;
  last: Weights | null;
  private sums: usize = allocate(2 * WIDEST);
  private productErrors: usize = allocate(2 * WIDEST);
  private boardErrors: usize = allocate(4 * WIDEST);

  constructor(private network: Network) {
    for (let play = 0; play < MOST_PLAYS; play++) this.copies[play] = new Network();
  }

  /** Adds a layer to the network. */
  addLayer(inputs: i32, outputs: i32): Weights {
    const weights = new Weights(this.network.addLayer(inputs, outputs), inputs, outputs, this.last);
    if (!this.last) this.first = weights;
    this.last = weights;
    for (let play = 0; play < MOST_PLAYS; play++) {
      const copy = this.copies[play];
      copy.addLayer(inputs, outputs);
      let layer = copy.second;
      while (layer && layer.next) layer = layer.next;
      if (layer) layer.rows = weights.rows;
      else copy.rows = weights.rows;
    }
    return weights;
  }

  /** The plays of a lesson share the sums of its board. */
  beginLesson(board: usize): void {
    sumBoard(this.network, this.sums, board);
  }

  forward(chances: usize, index: i32, play: Play): void {
    runNetwork(this.copies[index], chances, this.sums, play);
  }

  /** The errors before the sigmoids are in `last.errors`. Each product also costs `penalty`. */
  backward(index: i32, play: Play, penalty: f32): void {
    const copy = this.copies[index];
    const second = changetype<Layer>(copy.second);
    this.passBackTo(second, copy.products);
    const width = copy.width;
    const errors = this.first.errors;
    memory.fill(errors, 0, 4 * width);
    for (let at = 0; at < second.count; at++) {
      const left = shortAt(second.list, at);
      const right = left + (width >> 1);
      const error = floatAt(this.productErrors, left) + penalty;
      setFloat(errors, left, error * this.sumAfter(play, right));
      setFloat(errors, right, error * this.sumAfter(play, left));
    }
    for (let shift = 0; shift < play.shifts; shift++) {
      moveErrors(
        this.slopesOf(play.added(shift)),
        this.slopesOf(play.removed(shift)),
        errors,
        width,
      );
    }
    addErrors(this.boardErrors, errors, width, 1);
  }

  endLesson(board: usize): void {
    const width = this.network.width;
    listInputs(inputs, board);
    for (let checker = 0; checker < 2 * CHECKERS_A_SIDE; checker++) {
      addErrors(this.slopesOf(shortAt(inputs, checker)), this.boardErrors, width, 1);
    }
    addErrors(this.slopesOf(INPUTS), this.boardErrors, width, 1);
    memory.fill(this.boardErrors, 0, 4 * width);
  }

  /** Goes back from the last layer through this one, and gives the weights of the one before it. */
  private passBackTo(layer: Layer, values: usize): Weights {
    const next = layer.next;
    if (!next) listPositive(layer, values);
    const weights = next ? this.passBackTo(next, layer.values) : changetype<Weights>(this.last);
    const before = changetype<Weights>(weights.before);
    const inputErrors = before === this.first ? this.productErrors : before.errors;
    passBack(layer, weights.floats, weights.slopes, weights.errors, inputErrors);
    return before;
  }

  private slopesOf(input: i32): usize {
    return this.first.slopes + 4 * input * this.network.width;
  }

  private sumAfter(play: Play, unit: i32): f32 {
    const column = this.network.rows + 2 * unit;
    const rowBytes = 2 * this.network.width;
    let sum = <i32>load<i16>(this.sums + 2 * unit);
    for (let shift = 0; shift < play.shifts; shift++) {
      sum += <i32>load<i16>(column + play.added(shift) * rowBytes);
      sum -= <i32>load<i16>(column + play.removed(shift) * rowBytes);
    }
    return UNIT * <f32>sum;
  }
}
