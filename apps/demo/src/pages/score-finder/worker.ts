import {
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

let last: { key: string; cards: Scorecards } | undefined;

/** Scrolling asks about one query again and again. */
function cardsOf(query: Query): Scorecards {
  const key = JSON.stringify(query);
  if (last?.key !== key) last = { key, cards: findScorecards(query) };
  return last.cards;
}

const api = {
  rows: (query: Query, start: bigint, size: number) =>
    attempt(() => {
      const cards = cardsOf(query);
      const rows = [...cards.slice(start, start + BigInt(size))];
      const { count, columns } = cards;
      return {
        key: JSON.stringify(query),
        words: describeQuery(query),
        count,
        columns,
        start,
        rows,
      };
    }),

  likely: (query: Query, onProgress: Progress) =>
    attempt(() => {
      const likely = likelyScorecards(query, { onProgress: (done, all) => onProgress(done / all) });
      const draw = (layout: "wide" | "tall") => renderLikely(likely, { layout });
      const pictures =
        likely.top.length > 0 ? { wide: draw("wide"), tall: draw("tall") } : undefined;
      return { likely, pictures };
    }),

  csv: (query: Query, start: bigint, size: bigint, onProgress: Progress) =>
    attempt(() => {
      const cards = cardsOf(query).slice(start, start + size);
      const blocks = cards.bytes({ onProgress: (done, all) => onProgress(done / all) });
      return new Blob([...blocks], { type: "text/csv" });
    }),
};

export type FinderApi = typeof api;

expose(api);
