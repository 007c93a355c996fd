import {
  checkResult,
  describeQuery,
  findScorecards,
  likelyScorecards,
  type Query,
  renderLikely,
  type Scorecards,
} from "@games/score-finder";
import { attempt } from "../../../work/attempt";
import { lastOf } from "../../../work/last-of";
import { type OnProgress, serve } from "../../../work/serve";

interface Rows {
  readonly query: Query;
  readonly start: bigint;
  readonly end: bigint;
}

const lastCards = lastOf<Scorecards>();

const cardsOf = (query: Query, onProgress: OnProgress) =>
  lastCards([JSON.stringify(query)], () => findScorecards(query, { onProgress }));

const api = {
  rows({ query, start, end }: Rows, onProgress: OnProgress) {
    const cards = cardsOf(query, onProgress);
    const { count, columns } = cards;
    return { query, count, columns, start, rows: [...cards.slice(start, end)] };
  },

  csv({ query, start, end }: Rows, onProgress: OnProgress) {
    const blocks = cardsOf(query, onProgress).slice(start, end).bytes({ onProgress });
    return new Blob([...blocks], { type: "text/csv" });
  },

  likely(query: Query, onProgress: OnProgress) {
    const likely = likelyScorecards(query, { onProgress });
    const draw = (layout: "wide" | "tall") => renderLikely(likely, { layout });
    const pictures = likely.top.length > 0 ? { wide: draw("wide"), tall: draw("tall") } : undefined;
    const { count } = findScorecards(likely.query);
    // Without a rule, a list leaves out the cards with a miss.
    return { likely, pictures, count, listed: findScorecards(query).count };
  },

  verdict(query: Query) {
    // A verdict allows misses unless the query has a rule, and so must the words for it.
    const describe = () =>
      describeQuery({ ...query, misses: query.misses ?? {} }, { titles: true });
    return { ...checkResult(query), words: attempt(describe).value };
  },
};

export type FinderApi = typeof api;

serve(api);
