import {
  checkResult,
  describeQuery,
  findScorecards,
  likelyScorecards,
  type Query,
  renderLikely,
  type Scorecards,
} from "@games/score-finder";
import { expose } from "comlink";
import { attempt } from "../../work/attempt";

type Progress = (share: number) => void;

const reportingTo = (onProgress: Progress) => (done: number, all: number) => onProgress(done / all);

let last: { key: string; cards: Scorecards } | undefined;

/** Scrolling asks about one query again and again. */
function cardsOf(query: Query, onProgress: Progress): Scorecards {
  const key = JSON.stringify(query);
  if (last?.key !== key)
    last = { key, cards: findScorecards(query, { onProgress: reportingTo(onProgress) }) };
  return last.cards;
}

const api = {
  rows: (query: Query, start: bigint, size: number, onProgress: Progress) =>
    attempt(() => {
      const cards = cardsOf(query, onProgress);
      const rows = [...cards.slice(start, start + BigInt(size))];
      const { count, columns } = cards;
      return {
        key: JSON.stringify(query),
        words: describeQuery(query),
        reason:
          count === 0n
            ? checkResult({ ...query, misses: query.misses ?? { max: 0 } }).reasons[0]
            : undefined,
        count,
        columns,
        start,
        rows,
      };
    }),

  likely: (query: Query, onProgress: Progress) =>
    attempt(() => {
      const likely = likelyScorecards(query, { onProgress: reportingTo(onProgress) });
      const draw = (layout: "wide" | "tall") => renderLikely(likely, { layout });
      const pictures =
        likely.top.length > 0 ? { wide: draw("wide"), tall: draw("tall") } : undefined;
      return { likely, pictures };
    }),

  csv: (query: Query, start: bigint, size: bigint, onProgress: Progress) =>
    attempt(() => {
      const cards = cardsOf(query, onProgress).slice(start, start + size);
      const blocks = cards.bytes({ onProgress: reportingTo(onProgress) });
      return new Blob([...blocks], { type: "text/csv" });
    }),
};

export type FinderApi = typeof api;

expose(api);
