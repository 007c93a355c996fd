import { plural } from "@games/internal/numbers";
import type { Form } from "../../documents/form";
import { filesOf, type PageSpec } from "../../documents/page-spec";
import { EXAMPLE_SEASON, EXAMPLE_SHEET } from "./examples";
import { ROUNDS } from "./rounds/targets";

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
  /** JSON for `parseRound`, in place of `round`: a part round, say, from a line of a sheet. */
  ownRound: "",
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
  /** The option `columns` of `parseResults`, as JSON. */
  columns: "",
  /** The place in the list, from 0, of the line whose cards were last opened. */
  lastOpened: "",
  /** A season's scores that were added by hand. */
  added: "",
  /** What is known of each of a season's files beside its text, as JSON. */
  fileNotes: "",
  seasonRound: "",
  bow: "",
  gender: "",
  age: "",
  dateOrder: "",
  rounding: "up",
  card: "",
};

type Name = keyof typeof DEFAULTS;
export type FinderForm = Form<Name>;
export type Values = FinderForm["values"];

export const COUNTS = ["xCount", "tens", "golds", "hits", "nines"] as const;
const SETTING = ["round", "ownRound", "target", "rings", "scoring"] as const;
const QUERY = [
  "score",
  ...COUNTS,
  "subtotals",
  "shots",
  ...SETTING,
  "misses",
  "missCount",
  "bounds",
] as const;
const SEASON_OPTIONS = ["seasonRound", "bow", "gender", "age", "dateOrder", "rounding"] as const;

const TITLE_SAMPLE = 500;
const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(", ");
const topLines = (text: string) => text.slice(0, TITLE_SAMPLE).trim().split("\n", 3);

function seasonTitle(values: Values): string {
  const names = filesOf(values).map(([field]) => field.slice("file.".length));
  const added = values.added.split("\n").filter(Boolean).length;
  return joined(added > 0 ? `${plural(added, "score")} by hand` : "", ...names);
}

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
    sheet: {
      label: "Results sheet",
      kind: "sheet",
      fields: ["sheetRound", "columns", "sheet"],
      uncopied: ["lastOpened"],
    },
    season: { label: "Season", kind: "season", fields: [...SEASON_OPTIONS, "added", "fileNotes"] },
    card: { label: "Review a card", kind: "card", fields: ["card", ...SETTING] },
  },
  kinds: {
    line: {
      label: "Result",
      title: ({ score, xCount, round, shots }) =>
        joined(score, xCount && `${xCount} X`, ROUNDS[round] ?? (shots && `${shots} shots`)),
      example: () => ({ score: "1418", xCount: "48", shots: "150" }),
    },
    handicap: {
      label: "Handicap",
      title: ({ handicapScore, handicap, handicapRound }) =>
        joined(handicapScore, handicap && `handicap ${handicap}`, ROUNDS[handicapRound]),
      fresh: () => ({ handicapScore: "", handicap: "" }),
      example: () => ({}),
    },
    sheet: {
      label: "Results sheet",
      title: ({ sheet }) =>
        joined(
          ...topLines(sheet).map((line) =>
            line
              .split(/[\t,;]/)
              .join(" ")
              .trim(),
          ),
        ),
      example: () => ({ sheet: EXAMPLE_SHEET }),
      identity: ({ sheet }) => topLines(sheet).join("\n"),
    },
    season: {
      label: "Season",
      title: seasonTitle,
      example: () => ({ "file.Club nights.csv": EXAMPLE_SEASON }),
    },
    card: {
      label: "Card",
      title: ({ card, round }) => joined(card.slice(0, 40), ROUNDS[round]),
      example: () => ({ card: "X=14 10=17 9=21 8=6 7=1 3=1", round: "wa18" }),
    },
  },
};
