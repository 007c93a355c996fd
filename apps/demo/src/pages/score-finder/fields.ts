import type { Form } from "../../documents/form";
import type { PageSpec } from "../../documents/page-spec";

const DEFAULTS = {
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
    likely: { label: "Likely cards", kind: "line", fields: QUERY },
    list: { label: "Every card", kind: "line", fields: [...QUERY, "row"] },
    handicap: {
      label: "Handicap",
      kind: "handicap",
      fields: ["handicapRound", "handicapScore", "handicap"],
    },
    sheet: { label: "Results sheet", kind: "sheet", fields: ["sheetRound", "sheet"] },
  },
  kinds: {
    handicap: { label: "Handicap", title: () => "" },
    line: {
      label: "Result",
      title: () => "",
      example: () => ({ score: "1418", xCount: "48", shots: "150" }),
    },
    sheet: {
      label: "Sheet",
      title: () => "",
      example: () => ({ sheet: EXAMPLE_SHEET }),
    },
  },
};
