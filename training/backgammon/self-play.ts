// Games that make lessons. The student picks the plays that it likes, and the teacher labels only
// those, so its time goes where the student is wrong and it matters.
import type { Random } from "@games/internal";
import { HALF } from "../../packages/backgammon-render/src/engine/kernel";
import { type Lessons, MOST_PLAYS } from "./lessons";
import { writeStart } from "./starts";
import { STYLES, type Style } from "./styles";
import type { Teacher } from "./teacher";
import { CHANCES, type TrainingKernel } from "./training-kernel";

/** How many plays the student looks at, in a roll that is kept and in one that is not. */
const CANDIDATES = { kept: 9, skipped: 3 };
/** In equity, added to each play's by half of the players. */
const NOISE = 0.04;
/** The share of rolls that become lessons. The first few of a game are met again and again. */
const KEPT = { byRoll: [0.03, 0.15, 0.5], decided: 0.15, race: 0.4, forced: 0.5 };
const DECIDED = 0.995;
/** Two sides that cannot enter would go on for ever. */
const LONGEST_GAME = 400;

interface Candidate {
  readonly play: number;
  readonly equity: number;
}

export class SelfPlay {
  private readonly board: Uint8Array;
  private readonly answer: Float32Array;

  constructor(
    private readonly kernel: TrainingKernel,
    private readonly teacher: Teacher,
    private readonly lessons: Lessons,
    private readonly random: Random,
  ) {
    this.board = new Uint8Array(kernel.memory.buffer, kernel.board.value, 2 * HALF);
    this.answer = new Float32Array(kernel.memory.buffer, kernel.answer.value, CHANCES);
    kernel.setCube(-1, 0, 0);
  }

  /** Plays whole games until so many lessons have been made in all. */
  playUntil(lessons: number): void {
    while (this.lessons.made < lessons) this.playGame();
  }

  private playGame(): void {
    const { kernel, random } = this;
    const isUsualStart = writeStart(this.board, random);
    const style = STYLES[random.below(STYLES.length)]!;
    const noises = [NOISE * random.below(2), NOISE * random.below(2)];
    let isDecided = false;
    for (let roll = 0; roll < LONGEST_GAME; roll++) {
      this.beginTurn(style, roll % 2);
      const dice = [1 + random.below(6), 1 + random.below(6)];
      const [high, low] = [Math.max(...dice), Math.min(...dice)];
      const count = kernel.listRoll(high, low);
      let share = (isUsualStart && KEPT.byRoll[roll]) || (count === 1 ? KEPT.forced : 1);
      if (kernel.isRace(this.board.byteOffset)) share *= isDecided ? KEPT.decided : KEPT.race;
      const isKept = random.next() < share;

      const ranked = this.rank(high, low, isKept ? CANDIDATES.kept : CANDIDATES.skipped);
      const [win, gammon, , lostGammon] = this.answer;
      isDecided = Math.max(win!, 1 - win!) > DECIDED && gammon! + lostGammon! < 1 - DECIDED;
      const chosen = this.choose(ranked, noises[roll % 2]!);
      kernel.makePlay(chosen);
      if (kernel.hasWon(kernel.after.value)) return;
      if (isKept) this.addLesson(this.playsToLabel(ranked, count));
      kernel.makePlay(chosen);
      kernel.passTurn();
    }
  }

  private beginTurn(style: Style, mover: number): void {
    for (const side of [0, 1]) {
      const [single, gammon, backgammon] = style[side ^ mover]!;
      this.kernel.setStakes(side, 0, single!, gammon!, backgammon!);
    }
    this.kernel.beginTurn();
  }

  private rank(high: number, low: number, limit: number): Candidate[] {
    const ranked: Candidate[] = [];
    for (let play = this.kernel.listLikely(high, low, limit) - 1; play >= 0; play--) {
      ranked.push({ play, equity: this.kernel.judgeListed(play, 0) });
    }
    return ranked.sort((a, b) => b.equity - a.equity);
  }

  private choose(ranked: readonly Candidate[], noise: number): number {
    if (noise === 0) return ranked[0]!.play;
    const seeming = ranked.map(({ equity }) => equity + noise * this.random.normal());
    return ranked[seeming.indexOf(Math.max(...seeming))]!.play;
  }

  /** The best few, and any one of the rest, so that the student also knows a bad play. */
  private playsToLabel(ranked: readonly Candidate[], count: number): number[] {
    const plays = ranked.slice(0, MOST_PLAYS - 1).map(({ play }) => play);
    while (plays.length < Math.min(count, MOST_PLAYS)) {
      const play = this.random.below(count);
      if (!plays.includes(play)) plays.push(play);
    }
    return plays;
  }

  private addLesson(plays: readonly number[]): void {
    this.lessons.begin(this.board);
    for (const play of plays) {
      this.kernel.makePlay(play);
      this.teacher.judge();
      this.lessons.addPlay(play, this.answer);
    }
  }
}
