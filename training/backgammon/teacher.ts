// The network that labels positions: alexstrehl/backgammon-ai-engine's, read from the reference data.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { HALF } from "../../packages/backgammon-render/src/engine/kernel";
import {
  BAR,
  CHECKERS_A_SIDE,
  OFF,
  opposite,
} from "../../packages/backgammon-render/src/rules/board";
import { ONE, OUTPUTS, type TrainingKernel } from "./training-kernel";

export interface TeacherFile {
  readonly layers: readonly { inputs: number; outputs: number; weightsAt: number }[];
  readonly floats: Float32Array;
}

export function readTeacher(data: string): TeacherFile {
  const folder = join(data, "backgammon/engine/teacher");
  const { layers } = JSON.parse(readFileSync(join(folder, "teacher.json"), "utf8"));
  const bytes = Uint8Array.from(readFileSync(join(folder, "teacher.f32")));
  return { layers, floats: new Float32Array(bytes.buffer) };
}

const SIDE_INPUTS = 98;
/** More would leave a sum too little room. */
const MOST_WEIGHT_BITS = 13;
/** The widths that the kernel takes. */
const padded = (count: number) => (count < OUTPUTS ? OUTPUTS : 32 * Math.ceil(count / 32));

export class Teacher {
  private readonly inputs: Int16Array;
  private readonly after: Uint8Array;

  constructor(
    private readonly kernel: TrainingKernel,
    { layers, floats }: TeacherFile,
  ) {
    const { buffer } = kernel.memory;
    const width = padded(2 * SIDE_INPUTS);
    this.inputs = new Int16Array(buffer, kernel.allocate(2 * width), width);
    this.after = new Uint8Array(buffer, kernel.after.value, 2 * HALF);
    for (const { inputs, outputs, weightsAt } of layers) {
      const weights = floats.subarray(weightsAt, weightsAt + (inputs + 1) * outputs);
      const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
      const bits = Math.min(MOST_WEIGHT_BITS, Math.floor(Math.log2(32_767 / largest)));
      const address = kernel.addTeachersLayer(padded(inputs), padded(outputs), bits);
      const rows = new Int16Array(buffer, address);
      for (const [at, weight] of weights.entries()) {
        // The biases come last, after any padding.
        const row = at < inputs * outputs ? Math.floor(at / outputs) : padded(inputs);
        rows[row * padded(outputs) + (at % outputs)] = Math.round(weight * 2 ** bits);
      }
    }
  }

  /** Both sides are written in the numbers of the player on roll. */
  private writeSide(first: number, half: number, isOnRoll: boolean): void {
    const { inputs, after } = this;
    for (let point = 1; point < BAR; point++) {
      const count = after[half + (isOnRoll ? point : opposite(point))]!;
      const at = first + 4 * (point - 1);
      inputs[at] = ONE * Number(count >= 1);
      inputs[at + 1] = ONE * Number(count >= 2);
      inputs[at + 2] = ONE * Number(count >= 3);
      inputs[at + 3] = (ONE / 2) * Math.max(count - 3, 0);
    }
    inputs[first + SIDE_INPUTS - 2] = (ONE / 2) * after[half + BAR]!;
    inputs[first + SIDE_INPUTS - 1] = Math.round((ONE * after[half + OFF]!) / CHECKERS_A_SIDE);
  }

  /** Leaves the mover's chances after the play last made in the kernel's answer. */
  judge(): void {
    this.writeSide(0, HALF, true);
    this.writeSide(SIDE_INPUTS, 0, false);
    this.kernel.askTeacher(this.inputs.byteOffset);
  }
}
