import {
  findScorecards,
  likelyScorecards,
  type Query,
  renderLikely,
  reviewCard,
} from "@games/score-finder";
import { formatMs, medianMs, report } from "../../../tools/timing";
import { timePartitions } from "./peers";

const USUAL = { score: 1418, xCount: 48, shots: 150 };
const TENFOLD = { score: 14_180, xCount: 480, shots: 1500 };
const RANKS = 1000;

const nameOf = ({ score, xCount, shots }: Query) => `${score} ${xCount} ${shots}`;
const rate = (rows: number, ms: number) => `${(rows / ms / 1000).toPrecision(3)} M rows/s`;

function time(what: string, query: Query, goal: string, work: (query: Query) => unknown): void {
  const ms = medianMs(() => work(query), { timeMs: 500, runs: 3 });
  report(`${what}, ${nameOf(query)}`, formatMs(ms), goal && `goal: under ${goal}`);
}

function ranks(): void {
  const cards = findScorecards(USUAL);
  const sample = cards.sample(RANKS);
  const places = sample.map((card) => Number(cards.rankOf(card)));
  const each = (work: () => unknown) => formatMs(medianMs(work) / RANKS);
  report(
    `at, ${nameOf(USUAL)}`,
    each(() => places.map((rank) => cards.at(rank))),
    "goal: under 5 µs",
  );
  report(
    `rankOf, ${nameOf(USUAL)}`,
    each(() => sample.map((card) => cards.rankOf(card))),
  );
}

// The loop reads a column of every row, so that no row can be left unmade.
const seen = { ones: 0 };

function iterate(): void {
  for (const card of findScorecards(USUAL)) seen.ones ^= card[10]!;
}

function listing(): void {
  const rows = Number(findScorecards(USUAL).count);
  report(`iteration, ${nameOf(USUAL)}`, rate(rows, medianMs(iterate)), "goal: 10 or more");
  for (const { name, result } of timePartitions()) {
    if (result && result.rows !== rows) throw new Error(`${name} listed ${result.rows} rows`);
    report(`  ${name}`, result ? rate(rows, result.ms) : "not installed");
  }
}

ranks();
time("sequenceCount", USUAL, "", (query) => findScorecards(query).sequenceCount);
const likely = likelyScorecards(USUAL);
time("renderLikely", USUAL, "", () => renderLikely(likely));
time("reviewCard", USUAL, "", (query) => reviewCard({ ...query, card: "48,34,55,12,1" }));
listing();
time("count", TENFOLD, "250 ms", (query) => findScorecards(query).count);
time("first row", TENFOLD, "500 ms", (query) => findScorecards(query)[Symbol.iterator]().next());
time("likelyScorecards", TENFOLD, "", likelyScorecards);
