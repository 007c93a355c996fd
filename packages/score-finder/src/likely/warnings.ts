import { plural, type Warning } from "@games/internal";
import { describeMisses } from "../query/describe";
import { pooled, type Question } from "../query/question";
import { sumOf } from "../query/tallies";
import type { Total } from "../query/totals";
import { logChancesOf } from "./chances";
import { quantileOf } from "./interval";
import { chanceBetween, chancesOfSum, surprisesIn } from "./surprise";

/** A miss rule is warned of if the model gives it less chance than this. */
const DOUBTFUL = 0.1;
/** With fewer misses expected than this beyond the rule's, it needs no closer look. */
const FEW_MISSES = 0.3;

function missWarnings(question: Question, free: Question, rule: Total, sigma: number): Warning[] {
  const { tallies } = question;
  const logChances = logChancesOf(tallies, sigma, "heavy-tailed");
  const expected = sumOf(
    [...tallies.keys()],
    (index) => tallies[index]!.shots * Math.exp(logChances[index]!.at(-1)!),
  );
  if (expected < rule.max + FEW_MISSES) return [];
  const chances = chancesOfSum(free, rule.columns);
  if (chanceBetween(chances, 0, rule.max) >= DOUBTFUL) return [];
  const likely = quantileOf(chances, 0.5);
  const message = `about ${plural(likely, "miss is", "misses are")} likely with this score, but the miss rule is ${describeMisses(question)}; allow any number of misses unless you know better`;
  return [{ code: "misses-likely", field: "misses", message }];
}

/** What puts a question itself in doubt: a miss rule that is a default, or counts that are rare. */
export function warningsOn(question: Question, sigma: number): Warning[] {
  const whole = pooled(question);
  const [rule, ...others] = whole.totals as [Total, ...Total[]];
  const free = { ...whole, totals: others };
  return [
    ...missWarnings(whole, free, rule, sigma),
    ...surprisesIn(free).map((message) => ({ code: "surprising", message })),
  ];
}
