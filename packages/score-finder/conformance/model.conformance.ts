// The model against real results. One count of each line is hidden: outdoors the tens that are not
// Xs, and indoors the nines. Subtotals are not used.
import assert from "node:assert/strict";
import { join } from "node:path";
import { checkResult, likelyScorecards, type Round } from "@games/score-finder";
import { type Agreement, agreement, readJsonLines } from "../../../tools/reference-data";

interface Line {
  round: string | Round;
  subtotals: number[];
  score: number;
  tens: number;
  xs: number | null;
  nines: number | null;
}

const LEAST_PROBABILITY = 1e-9;
const GOAL = -1.97;
const COVERAGE = 0.9;
const MOST_SURPRISING = 0.03;

function predict({ round, score, tens, xs, nines }: Line) {
  const given = xs === null ? { tens } : { xCount: xs };
  const { rings } = likelyScorecards({ round, score, ...given }, { top: 0 });
  const { chances, low, high } = rings.find(({ ring }) => ring === (xs === null ? "9" : "10"))!;
  const real = xs === null ? nines! : tens - xs;
  return {
    logChance: Math.log(Math.max(chances[real]!, LEAST_PROBABILITY)),
    isBelow: real < low,
    isAbove: real > high,
  };
}

/** Prints the model's figures on some lines, and returns them. */
function measure(name: string, lines: readonly Line[]) {
  const guesses = lines.map(predict);
  const mean = guesses.reduce((sum, { logChance }) => sum + logChance, 0) / lines.length;
  const below = guesses.filter(({ isBelow }) => isBelow).length;
  const above = guesses.filter(({ isAbove }) => isAbove).length;
  const figures = `mean log-probability ${mean.toFixed(3)}; ${below} below and ${above} above the 90% interval`;
  console.log(`     score-finder model, ${lines.length} ${name}: ${figures}`);
  return { mean, inside: lines.length - below - above };
}

export default function run(data: string): Agreement[] {
  const lines = readJsonLines<Line>(join(data, "score-finder", "results", "sheets.jsonl"));
  const sets = {
    "single-distance lines": lines.filter(({ subtotals }) => subtotals.length === 2),
    "WA 1440 lines, not fitted to": lines.filter(({ subtotals }) => subtotals.length === 4),
  };
  const [fitted, unseen] = Object.entries(sets).map(([name, set]) => {
    const { mean, inside } = measure(name, set);
    const required = Math.ceil(COVERAGE * set.length);
    return {
      mean,
      covered: {
        name: `score-finder hidden counts inside their interval, ${name}`,
        agreed: inside,
        total: set.length,
        required,
      },
    };
  });
  const verdicts = lines.map(({ round, subtotals, score, tens, xs, nines }) =>
    checkResult({
      round,
      subtotals,
      score,
      tens,
      xCount: xs ?? undefined,
      nines: nines ?? undefined,
    }),
  );
  return [
    agreement(`score-finder mean log-probability of at least ${GOAL}`, [fitted!.mean], (mean) =>
      assert.ok(mean >= GOAL, String(mean)),
    ),
    fitted!.covered,
    unseen!.covered,
    agreement("score-finder real lines possible", verdicts, ({ verdict, reasons }) =>
      assert.notEqual(verdict, "impossible", reasons[0]),
    ),
    {
      ...agreement("score-finder real lines ordinary", verdicts, ({ verdict, reasons }) =>
        assert.equal(verdict, "ordinary", reasons[0]),
      ),
      required: Math.ceil((1 - MOST_SURPRISING) * lines.length),
    },
  ];
}
