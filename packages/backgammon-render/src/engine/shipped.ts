import { unpackLayer } from "@games/internal/network";
import { Evaluator } from "./evaluator";
import { loadModel, startKernel } from "./kernel";
import { KERNEL_CODE } from "./kernel-code";
import { WEIGHTS as MAIN } from "./main-weights";
import { WEIGHTS as PRUNING } from "./pruning-weights";

let evaluator: Evaluator | undefined;

/** The kernel with the package's own model, started on first use. */
export function shippedEvaluator(): Evaluator {
  if (!evaluator) {
    const kernel = startKernel(Uint8Array.from(KERNEL_CODE));
    loadModel(kernel, { main: MAIN.map(unpackLayer), pruning: PRUNING.map(unpackLayer) });
    evaluator = new Evaluator(kernel);
  }
  return evaluator;
}
