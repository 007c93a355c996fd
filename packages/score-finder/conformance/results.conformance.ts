// Rounds, counts by pass and results sheets.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  findScorecards,
  type Limits,
  listRounds,
  parseResults,
  type Round,
  scoreForHandicap,
} from "@games/score-finder";
import { type Agreement, agreement, readJsonLines } from "../../../tools/reference-data";

interface RoundRow {
  codename: string;
  name: string;
  indoor: boolean;
  maxScore: number;
  tableScores: Record<string, number>;
}

interface PassRow {
  passes: { shots: number; values: number[]; xValue: number | null; score: number | null }[];
  score: number;
  xCount: number | null;
  tens: number | null;
  misses: Limits;
  count: string;
}

interface SampleLine extends Record<string, unknown> {
  row: number;
  round: string | Round;
}

function checkRound({ codename, name, indoor, maxScore }: RoundRow): void {
  const round = listRounds().find((round) => round.name === codename.replaceAll("_", "-"))!;
  assert.equal(round.indoor, indoor);
  assert.equal(scoreForHandicap(40, name), scoreForHandicap(40, round));
  assert.ok(findScorecards({ score: maxScore, round: name.toUpperCase() }).count > 0n);
  assert.throws(() => findScorecards({ score: maxScore + 1, round: codename }), /maximum/);
}

function checkPassCount({ passes, score, xCount, tens, misses, count }: PassRow): void {
  const cards = findScorecards({
    round: {
      passes: passes.map(({ shots, values, xValue }) => ({ shots, target: { values, xValue } })),
    },
    subtotals: passes.map((pass) => pass.score),
    score,
    xCount: xCount ?? undefined,
    tens: tens ?? undefined,
    misses,
  });
  assert.equal(String(cards.count), count);
  const rank = (2n * cards.count) / 3n;
  if (cards.count > 0n) assert.equal(cards.rankOf(cards.at(rank)!), rank);
}

/** A round is known by its scores, since the reference spells some out as data. */
const fingerprint = (round: string | Round) =>
  [20, 50, 80].map((handicap) => scoreForHandicap(handicap, round));

function sampleSheets(folder: string): Agreement[] {
  const sheets: Record<string, { rowsWithoutScore: number[]; lines: SampleLine[] }> = JSON.parse(
    readFileSync(join(folder, "expected.json"), "utf8"),
  );
  const read = Object.entries(sheets).map(([file, expected]) => ({
    expected,
    ours: parseResults(readFileSync(join(folder, file))),
  }));
  const pairs = read.flatMap(({ expected, ours }) =>
    expected.lines.map((line, index) => ({ line, ours: ours.lines[index]! })),
  );
  return [
    agreement("score-finder sample sheets, lines", pairs, ({ line, ours }) => {
      const { row, club, xs, round, ...figures } = line;
      const printed = Object.entries({ ...figures, line: row, xCount: xs }).filter(
        ([, value]) => value !== null,
      );
      assert.deepEqual(ours, { ...Object.fromEntries(printed), round: ours.round });
      assert.deepEqual(fingerprint(ours.round!), fingerprint(round));
    }),
    agreement("score-finder sample sheets, rows without a score", read, ({ expected, ours }) => {
      assert.equal(ours.lines.length, expected.lines.length);
      assert.deepEqual(
        ours.warnings.map(({ line }) => line),
        expected.rowsWithoutScore,
      );
    }),
  ];
}

export default function run(data: string): Agreement[] {
  const folder = join(data, "score-finder", "results");
  const rounds = readJsonLines<RoundRow>(join(folder, "rounds.jsonl"));
  const tableScores = rounds.flatMap(({ codename, tableScores }) =>
    Object.entries(tableScores).map(([handicap, score]) => ({ codename, handicap, score })),
  );
  return [
    agreement("score-finder rounds by codename and name", rounds, checkRound),
    agreement("score-finder table scores", tableScores, ({ codename, handicap, score }) =>
      assert.equal(
        scoreForHandicap(Number(handicap), codename),
        score,
        `${codename} at ${handicap}`,
      ),
    ),
    agreement(
      "score-finder counts by pass",
      readJsonLines<PassRow>(join(folder, "pass-counts.jsonl")),
      checkPassCount,
    ),
    ...sampleSheets(join(folder, "sheet-samples")),
  ];
}
