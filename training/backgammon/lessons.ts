// A lesson is a board and a few plays of one roll, each with its right chances. The latest lessons
// lie in the kernel's memory, where a new one takes the place of the oldest.
import { HALF } from "../../packages/backgammon-render/src/engine/kernel";
import { CHANCES, type TrainingKernel } from "./training-kernel";

export const MOST_PLAYS = 6;

const BOARD_BYTES = 2 * HALF;
/** The kernel's record of a play, and then its chances as floats. */
const RECORD_BYTES = 40;
const PLAY_BYTES = RECORD_BYTES + 4 * CHANCES;
/** The last byte of a board is free, and counts the lesson's plays. */
const COUNT_AT = BOARD_BYTES - 1;
const LESSON_BYTES = BOARD_BYTES + MOST_PLAYS * PLAY_BYTES;

/** A lesson is known by the address of its board. */
export class Lessons {
  made = 0;
  readonly stored: Uint8Array;
  private readonly bytes: Uint8Array;
  private readonly floats: Float32Array;

  constructor(
    private readonly kernel: TrainingKernel,
    private readonly capacity: number,
  ) {
    const { buffer } = kernel.memory;
    const size = capacity * LESSON_BYTES;
    this.stored = new Uint8Array(buffer, kernel.allocate(size), size);
    this.bytes = new Uint8Array(buffer);
    this.floats = new Float32Array(buffer);
  }

  get kept(): number {
    return Math.min(this.made, this.capacity);
  }

  /** The lesson that was made so many before the latest. */
  back(age: number): number {
    return this.stored.byteOffset + ((this.made - 1 - age) % this.capacity) * LESSON_BYTES;
  }

  begin(board: Uint8Array): void {
    this.made++;
    this.bytes.set(board, this.back(0));
  }

  /** Adds one of the kernel's listed plays to the latest lesson. */
  addPlay(listed: number, chances: Float32Array): void {
    const lesson = this.back(0);
    const play = this.playOf(lesson, this.bytes[lesson + COUNT_AT]!++);
    this.kernel.copyPlay(play, listed);
    this.floats.set(chances, (play + RECORD_BYTES) / 4);
  }

  countPlays(lesson: number): number {
    return this.bytes[lesson + COUNT_AT]!;
  }

  playOf(lesson: number, index: number): number {
    return lesson + BOARD_BYTES + index * PLAY_BYTES;
  }

  labelOf(play: number, chance: number): number {
    return this.floats[((play + RECORD_BYTES) >> 2) + chance]!;
  }
}
