// The WebAssembly kernel as TypeScript sees it. kernel/index.ts says what each name does.
import type { Layer } from "@games/internal/network";

declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

interface Constant {
  readonly value: number;
}

export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly LEVELS: Constant;
  readonly board: Constant;
  readonly answer: Constant;
  readonly rollEquities: Constant;
  addNetworkLayer(isPruning: boolean, inputs: number, outputs: number): number;
  setStakes(side: number, level: number, single: number, gammon: number, backgammon: number): void;
  setCube(owner: number, rollersLevels: number, waitersLevels: number): void;
  setMoneyRules(jacoby: boolean, beavers: boolean): void;
  beginTurn(): void;
  listRoll(high: number, low: number): number;
  shiftsOf(play: number): number;
  shiftedFrom(play: number, shift: number): number;
  shiftedTo(play: number, shift: number): number;
  judgeListed(play: number, plies: number): number;
  judgeBeforeRoll(plies: number): number;
  equityIfTaken(): number;
}

/** Where the opponent's counts start in a board. */
export const HALF = 32;

/** The weights of the two networks, as whole numbers of 1,024ths. */
export interface Model {
  readonly main: readonly Layer[];
  readonly pruning: readonly Layer[];
}

export function startKernel<Exports extends Kernel>(code: Uint8Array): Exports {
  return new WebAssembly.Instance(new WebAssembly.Module(code)).exports as Exports;
}

/** A kernel takes one model, once. */
export function loadModel(kernel: Kernel, model: Model): void {
  for (const layers of [model.main, model.pruning]) {
    for (const { inputs, outputs, weights } of layers) {
      const address = kernel.addNetworkLayer(layers === model.pruning, inputs, outputs);
      const rows = new Int16Array(kernel.memory.buffer, address, weights.length);
      for (let at = 0; at < rows.length; at++) rows[at] = Math.round(weights[at]!);
    }
  }
}
