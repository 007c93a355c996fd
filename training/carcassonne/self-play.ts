// A game of the model against itself, one move ahead, and what each of its positions should have
// been judged at: the targets of TD(λ).
import type { Random } from "@games/internal";
import { type Engine, leadOf, shuffleDeck, winShareOf } from "./library";
import type { Table } from "./tables";

/** The share of the moves that are drawn by lot, so that the model meets what it would avoid. */
const EXPLORING = 0.1;
/** In that lot, a move that is worse by this many points is e times less likely. */
const TEMPERATURE = 1.2;

export interface Lesson {
  /** The index of its table. */
  readonly table: number;
  readonly deck: Uint16Array;
  readonly codes: Int32Array;
  /** For the position after each move but the last: each player's points, less their mean. */
  readonly targets: Float32Array;
  /** Each player's share of the win. */
  readonly wins: readonly number[];
}

export function centered(points: ArrayLike<number>): number[] {
  const list = Array.from(points);
  const mean = list.reduce((sum, each) => sum + each) / list.length;
  return list.map((each) => each - mean);
}

function drawByLot(leads: readonly number[], highest: number, random: Random): number {
  const weights = leads.map((lead) => Math.exp((lead - highest) / TEMPERATURE));
  let rest = random.next() * weights.reduce((sum, weight) => sum + weight);
  const index = weights.findIndex((weight) => {
    rest -= weight;
    return rest < 0;
  });
  return Math.max(0, index);
}

function pointsAfter({ lookahead, model }: Table, engine: Engine, code: number): number[] {
  const next = lookahead.after(engine, code);
  return centered(next.isOver ? next.scorer.scores : model.evaluate(next).points);
}

/** With `lambda` 0 a target is the judgement after the next move, and with 1 the final result. */
export function playLesson(
  tables: readonly Table[],
  index: number,
  lambda: number,
  random: Random,
): Lesson {
  const table = tables[index]!;
  const { engine, setup, lookahead } = table;
  const { players } = setup;
  shuffleDeck(engine.copyFrom(setup.start), 1, random);
  const steps: { code: number; best: number[]; made: number[] }[] = [];
  while (!engine.isOver) {
    const codes = lookahead.moves(engine);
    const leads = lookahead.leadsAfter(engine, codes);
    const highest = leads.reduce((a, b) => Math.max(a, b));
    const top = leads.indexOf(highest);
    const chosen = random.next() < EXPLORING ? drawByLot(leads, highest, random) : top;
    const best = pointsAfter(table, engine, codes[top]!);
    const made = chosen === top ? best : pointsAfter(table, engine, codes[chosen]!);
    steps.push({ code: codes[chosen]!, best, made });
    engine.play(codes[chosen]!);
  }
  engine.scoreEnd();

  // What a move by lot gave away is put back, so that the targets are those of the best play.
  const targets = new Float32Array((steps.length - 1) * players);
  let later = steps.at(-1)!.made;
  for (let at = steps.length - 1; at > 0; at--) {
    const { best, made } = steps[at]!;
    later = later.map((points, player) => best[player]! + lambda * (points - made[player]!));
    targets.set(later, (at - 1) * players);
  }
  const shares = later.map((_, player) => winShareOf(engine, player, leadOf(engine, player)));
  const total = shares.reduce((sum, share) => sum + share);
  return {
    table: index,
    deck: engine.deck.slice(),
    codes: Int32Array.from(steps, ({ code }) => code),
    targets,
    wins: shares.map((share) => share / total),
  };
}
