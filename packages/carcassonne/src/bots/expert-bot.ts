import { checkInteger, checkOptions, type Random } from "@games/internal";
import type { Engine } from "../engine/engine";
import { Budget, checkBudget, SEARCH_OPTIONS, type SearchOptions } from "../expert/budget";
import { expertFor } from "../expert/expert";
import type { Lookahead } from "../expert/lookahead";
import { type BuiltInBot, seededBot } from "./bots";

/** By level, below the highest: the most points by which it may misjudge a move. */
const MISJUDGEMENT = [14, 9, 5, 0];
const FULL_STRENGTH = MISJUDGEMENT.length + 1;

/** How `expertBot` plays. */
export interface ExpertOptions extends SearchOptions {
  /** From 1, a beginner, to 5, the default. Only level 5 searches, so the others need no budget. */
  readonly level?: number | undefined;
}

/** It overlooks small gains, but never one of more than `points`. */
function misjudgedBest(lookahead: Lookahead, engine: Engine, points: number, random: Random) {
  const codes = lookahead.moves(engine);
  const leads = lookahead.leadsAfter(engine, codes).map((lead) => lead + points * random.next());
  return codes[leads.indexOf(leads.reduce((a, b) => Math.max(a, b)))]!;
}

/**
 * Plays by a learned judgement of positions, with a short search and an exact endgame.
 *
 * @param options Its level, budget for a move and seed; level 5 with 10,000 positions by default.
 */
export function expertBot(options: ExpertOptions = {}): BuiltInBot {
  const { level = FULL_STRENGTH } = checkOptions(options, "options", [...SEARCH_OPTIONS, "level"]);
  const { seed, ...limits } = checkBudget(options);
  const points = MISJUDGEMENT[checkInteger(level, "level", { min: 1, max: FULL_STRENGTH }) - 1];
  const name = level === FULL_STRENGTH ? "expert" : `expert-${level}`;
  return seededBot(name, seed, ({ engine, setup }, random) => {
    const budget = new Budget(limits);
    const expert = expertFor(setup);
    if (points === undefined) return expert.choose(engine, budget, random.uint32());
    return misjudgedBest(expert.lookahead, engine, points, random);
  });
}
