import assert from "node:assert/strict";
import { join } from "node:path";
import {
  expectedScoreForHandicap,
  findScorecards,
  handicapForScore,
  likelyScorecards,
  listRounds,
  type Pass,
  type Query,
  type Round,
  scoreForHandicap,
} from "@games/score-finder";
import { type Agreement, agreement, readJsonLines } from "../../../tools/reference-data";

interface CountRow {
  query: Query;
  count: string;
  sequenceCount: string;
}

interface HandicapRow {
  round: string;
  passes: Pass[];
  byHandicap: { handicap: number; expected: number; table: number }[];
  byScore: { score: number; handicap: number }[];
}

interface RealRow {
  score: number;
  xCount: number;
  shots: number;
  card: number[];
}

/** A 90% interval may leave out a tenth of the counts. */
const COVERAGE = 0.9;

function checkCounts({ query, count, sequenceCount }: CountRow): void {
  const cards = findScorecards(query);
  assert.equal(String(cards.count), count);
  assert.equal(String(cards.sequenceCount), sequenceCount);
}

function checkHandicaps(row: HandicapRow, round: string | Round): void {
  for (const { handicap, expected, table } of row.byHandicap) {
    const ours = expectedScoreForHandicap(handicap, round);
    assert.ok(Math.abs(ours - expected) <= 1e-6, `${row.round} at ${handicap}: ${ours}`);
    assert.equal(scoreForHandicap(handicap, round), table);
  }
  for (const { score, handicap } of row.byScore) {
    assert.equal(handicapForScore(score, round), handicap);
  }
}

function realCards(rows: RealRow[]): Agreement[] {
  const queryOf = ({ card, ...totals }: RealRow) => ({
    ...totals,
    target: "wa-40-triple",
    misses: {},
  });
  const counts = rows.flatMap((row) =>
    likelyScorecards(queryOf(row))
      .rings.map((estimate, column) => ({ ...estimate, real: row.card[column]! }))
      .slice(1),
  );
  const covered = agreement("score-finder real counts inside their 90% interval", counts, (count) =>
    assert.ok(count.low <= count.real && count.real <= count.high, JSON.stringify(count)),
  );
  return [
    agreement("score-finder real cards among those listed", rows, (row) => {
      const cards = findScorecards(queryOf(row));
      assert.deepEqual(cards.at(cards.rankOf(row.card) ?? -1), row.card);
    }),
    { ...covered, required: Math.ceil(COVERAGE * counts.length) },
  ];
}

export default function run(data: string): Agreement[] {
  const read = <Row>(name: string) => readJsonLines<Row>(join(data, "score-finder", name));
  const handicaps = read<HandicapRow>("handicaps.jsonl");
  const archeryRounds = listRounds().filter(({ name }) =>
    handicaps.some(({ round }) => round === name),
  );
  return [
    agreement("score-finder counts", read<CountRow>("counts.jsonl"), checkCounts),
    agreement("score-finder handicaps, rounds as data", handicaps, (row) =>
      checkHandicaps(row, { passes: row.passes }),
    ),
    agreement("score-finder handicaps, rounds by name", archeryRounds, ({ name }) =>
      checkHandicaps(handicaps.find(({ round }) => round === name)!, name),
    ),
    ...realCards(read<RealRow>("real-scorecards.jsonl")),
  ];
}
