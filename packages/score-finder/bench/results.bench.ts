// Rounds of several passes, and the model.
import { findScorecards, likelyScorecards, type Query } from "@games/score-finder";
import { formatMs, medianMs, report } from "../../../tools/timing";

const WA_1440 = { score: 1240, xCount: 12, tens: 37, misses: {}, round: "wa1440-90" };
const BY_PASS = { ...WA_1440, subtotals: [285, 312, 309, 334] };
const LISTED = 200_000;
const FEW = { timeMs: 0, runs: 3 };

function time(
  what: string,
  goal: string,
  work: () => unknown,
  runs = { timeMs: 300, runs: 3 },
): void {
  report(what, formatMs(medianMs(work, runs)), goal && `goal: under ${goal}`);
}

const count = (query: Query) => () => findScorecards(query).count;
time("count, a WA 1440 by pass", "200 ms", count(BY_PASS));
time(
  "count, the same with no subtotal known",
  "150 ms",
  count({ ...WA_1440, subtotals: [null, null, null, null] }),
  FEW,
);
time(
  "count, 628.4 in 60 decimal shots",
  "1 s",
  count({ score: 628.4, round: "issf-air-rifle-60" }),
);
time(
  "count, 400.0 in 60 decimal shots",
  "1 s",
  count({ score: 400, round: "issf-air-rifle-60" }),
  FEW,
);
const cards = findScorecards(BY_PASS).slice(0, LISTED);
time(`CSV, ${LISTED} cards by pass`, "", () => [...cards.bytes({ reuseBuffer: true })], FEW);

const likely = (query: Query) => () => likelyScorecards(query);
time(
  "likelyScorecards, 620 with 6 Xs at 70 m",
  "50 ms",
  likely({ score: 620, xCount: 6, round: "wa720-70" }),
);
time("likelyScorecards, a WA 1440", "50 ms", likely(WA_1440));
time("likelyScorecards, 5000 any 1000", "3 s", likely({ score: 5000, shots: 1000 }), FEW);
time(
  "likelyScorecards, 12000 100 1500",
  "3 s",
  likely({ score: 12_000, xCount: 100, shots: 1500 }),
  FEW,
);
