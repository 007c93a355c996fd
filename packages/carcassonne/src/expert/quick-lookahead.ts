// A lookahead that learns as it goes. It keeps what each placement gained over passing, and each
// figure over no figure, under their likeness. It then judges only the moves that it has not met,
// and those that were about the best: a fifth of them all.
import { Engine, type EngineSetup } from "../engine/engine";
import { Code, cellIn, placementIn, rotationIn } from "../engine/move-code";
import { distinctPlacements, tryPlacement } from "../engine/moves";
import type { Budget } from "./budget";
import type { Evaluator } from "./evaluator";
import { mixed } from "./hash";
import { likenessOfChoice, likenessOfHole } from "./likeness";
import { Lookahead } from "./lookahead";

const INDEX_BITS = 17;
/** A known move is judged again if it should come within so many points of the best. */
const MARGIN = 1.5;
const MOST_JUDGED_AGAIN = 14;
/** A gain that has risen is believed at once. One that has fallen goes this share of the way. */
const FALL = 0.3;
/** What a move gains drifts as the tiles run out, so it is learnt anew for each stage of the game. */
const TILES_A_STAGE = 8;
/** A meeple is dearer when fewer than so many are in hand. */
const PLENTY = 2;

class Gains {
  private readonly keys = new Int32Array(1 << INDEX_BITS);
  private readonly gains = new Float32Array(1 << INDEX_BITS);

  get(key: number): number | undefined {
    const at = key >>> (32 - INDEX_BITS);
    return this.keys[at] === key ? this.gains[at] : undefined;
  }

  learn(key: number, gain: number): number {
    const at = key >>> (32 - INDEX_BITS);
    const known = this.get(key) ?? gain;
    this.keys[at] = key;
    this.gains[at] = Math.max(gain, known + FALL * (gain - known));
    return gain;
  }
}

interface KnownMove {
  readonly code: number;
  readonly key: number;
  /** The lead to which its gain is added. */
  readonly base: number;
  readonly expected: number;
}

/** Its moves depend on all that it has played before, so a result repeats only with a new one. */
export class QuickLookahead extends Lookahead {
  private readonly gains = new Gains();
  private readonly trial: Engine;
  private best = { code: Code.discard as number, lead: -Infinity };
  private lastJudged: number = Code.discard;
  private judged = 0;

  constructor(evaluator: Evaluator, setup: EngineSetup) {
    super(evaluator, setup);
    this.trial = new Engine(setup);
  }

  override bestMove(engine: Engine, budget?: Budget): number {
    this.best = { code: Code.discard, lead: -Infinity };
    this.lastJudged = Code.discard;
    this.judged = 1;
    const known = this.judgeNewMoves(engine).sort((a, b) => b.expected - a.expected);
    for (const { code, key, base, expected } of known.slice(0, MOST_JUDGED_AGAIN)) {
      if (expected < this.best.lead - MARGIN) break;
      this.gains.learn(key, this.judge(engine, code) - base);
    }
    if (budget) budget.work += this.judged;
    return this.best.code;
  }

  /** Gives the others. */
  private judgeNewMoves(engine: Engine): KnownMove[] {
    const { gains } = this;
    const { player, figures, tables } = engine;
    const known: KnownMove[] = [];
    const leadOf = (code: number, key: number, base: number) => {
      const gain = gains.get(key);
      if (gain === undefined) return base + gains.learn(key, this.judge(engine, code) - base);
      known.push({ code, key, base, expected: base + gain });
      return base + gain;
    };
    const afterPassing = this.leadAfterPassing(engine);
    const kind = tables.kinds.indexOf(tables.kinds[engine.tile]!);
    const turn = mixed(mixed(mixed(0, player), kind), Math.floor(engine.drawn / TILES_A_STAGE));
    const hand = mixed(turn, -1 - Math.min(PLENTY, figures.inHand(0, player)));
    for (const placement of distinctPlacements(engine)) {
      const key = mixed(likenessOfHole(engine, cellIn(placement), turn), rotationIn(placement));
      const bare = leadOf(placement, key, afterPassing);
      const placed = tryPlacement(engine, placement, this.trial);
      for (let at = placed.listChoices() - 1; at > 0; at--) {
        const choice = placed.choices[at]!;
        leadOf(placement | choice, likenessOfChoice(placed, choice, hand), bare);
      }
    }
    return known;
  }

  private leadAfterPassing(engine: Engine): number {
    const passed = this.trial.copyFrom(engine);
    passed.drawn++;
    passed.player = engine.order.next[engine.player]!;
    if (passed.isOver) passed.scoreEnd();
    return this.leadAt(passed, engine.player);
  }

  private judge(engine: Engine, code: number): number {
    const hasSameTiles = placementIn(code) === placementIn(this.lastJudged);
    const lead = this.leadAt(this.after(engine, code), engine.player, hasSameTiles);
    if (lead > this.best.lead) this.best = { code, lead };
    this.lastJudged = code;
    this.judged++;
    return lead;
  }
}
