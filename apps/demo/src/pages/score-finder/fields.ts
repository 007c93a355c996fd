import type { PageSpec } from "../../link/page-spec";
import type { Form } from "../../link/use-form";

const DEFAULTS = {
  view: "likely",
  score: "",
  xCount: "",
  tens: "",
  nines: "",
  golds: "",
  hits: "",
  subtotals: "",
  shots: "",
  round: "",
  target: "ten-ring",
  rings: "10, 9, 8, 7, 6, 5, 4",
  scoring: "outer-ten",
  /** Empty leaves the rule to the library: any for the likely cards, and none for the list. */
  misses: "",
  missCount: "1",
  bounds: "",
  row: "1",
  handicapRound: "wa720-70",
  handicapScore: "600",
  handicap: "20",
  /** In any form that `parseResults` reads. */
  sheet: "",
  sheetRound: "",
};

type Name = keyof typeof DEFAULTS;
export type FinderForm = Form<Name>;
export type Values = FinderForm["values"];

export const COUNTS = ["xCount", "tens", "nines", "golds", "hits"] as const;
const SETTING = ["shots", "round", "target", "rings", "scoring"] as const;
const QUERY = [
  "score",
  ...COUNTS,
  "subtotals",
  ...SETTING,
  "misses",
  "missCount",
  "bounds",
] as const;

const EXAMPLE_SHEET = `\
Portsmouth - Recurve,,,
Name,Score,Hits,Golds
Ash,561,60,29
Birch,571,60,24
Cedar,538,60,18
Elm,502,59,31
Fir,447,58,6
`;

export const PAGE: PageSpec<Name> = {
  defaults: DEFAULTS,
  views: {
    likely: { label: "Likely cards", work: "line", fields: QUERY },
    list: { label: "Every card", work: "line", fields: [...QUERY, "row"] },
    handicap: {
      label: "Handicap",
      work: "handicap",
      fields: ["handicapRound", "handicapScore", "handicap"],
    },
    sheet: { label: "Results sheet", work: "sheet", fields: ["sheetRound", "sheet"] },
  },
  openings: {
    line: {
      example: "This result is an example. Enter your own.",
      fields: () => ({ score: "1418", xCount: "48", shots: "150" }),
    },
    sheet: {
      example: "This sheet is a made-up example.",
      afresh: { label: "Clear it", changes: { sheet: "" } },
      fields: () => ({ sheet: EXAMPLE_SHEET }),
    },
  },
};
