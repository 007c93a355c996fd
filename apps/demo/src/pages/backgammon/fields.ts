import type { Form } from "../../documents/form";
import type { PageSpec } from "../../documents/page-spec";
// GNU Backgammon played this game against itself, badly on purpose, and then analysed it.
import EXAMPLE_GAME from "./match/example-game.sgf?raw";
import { SAMPLE_MATCH } from "./match/sample-match";
import { isXgFile } from "./readers";
import { matchTitle, positionTitle, seasonTitle } from "./titles";

export const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10";

const DEFAULTS = {
  /** An ID, a pasted analysis, or an .xgp file as readers.ts keeps it. */
  position: OPENING,
  play: "",
  topName: "",
  bottomName: "",
  /** An analysis that came with the position from a match, as position/notes.ts writes it. */
  notes: "",
  match: SAMPLE_MATCH,
  /** 1 has the engine analyse a match in place of its file's own analysis. */
  reanalyze: "0",
  /** Empty for the move that cost most. */
  step: "1",
  /** Whose errors are listed and asked, and the least loss that counts. */
  player: "",
  minError: "0.02",
  /** The quiz by numbers and by IDs. quiz/progress.ts reads both. */
  card: "1",
  answers: "",
  question: "",
  replies: "",
  /** Each name under which a season's player plays, on a line of its own. */
  seasonNames: "",
  /** Which of the report's examples was last opened. */
  lastOpened: "",
  theme: "modern",
  near: "bottom",
  home: "right",
  numbers: "mover",
  light: "bottom",
  hide: "",
  width: "960",
  /** 0 leaves an analysis out of a saved picture. */
  analysis: "1",
  cell: "40",
};

type Name = keyof typeof DEFAULTS;
export type BoardForm = Form<Name>;
export type Values = BoardForm["values"];

const LOOK = ["theme", "near", "home", "numbers", "light", "hide", "width", "analysis"] as const;
const ERRORS = ["match", "reanalyze", "player", "minError", "card"] as const;

/** What another document takes along, to look like this one. */
export const lookFields = (values: Values) =>
  Object.fromEntries(LOOK.map((name) => [name, values[name]]));

/** A match that opens on its worst move, and whose quiz starts there. */
export const matchFields = (match: string) => ({ match, step: "", card: "" });

export const PAGE: PageSpec<Name> = {
  defaults: DEFAULTS,
  views: {
    position: {
      label: "Position",
      kind: "position",
      fields: ["position", "play", "topName", "bottomName", "notes", ...LOOK],
    },
    match: { label: "Match", kind: "match", fields: [...ERRORS, "step", ...LOOK] },
    quiz: {
      label: "Quiz",
      kind: "match",
      fields: [...ERRORS, "question", ...LOOK],
      uncopied: ["answers", "replies"],
    },
    season: { label: "Season", kind: "season", fields: ["seasonNames"], uncopied: ["lastOpened"] },
    classic: { label: "Classic board", kind: "classic", fields: ["cell"] },
  },
  kinds: {
    position: {
      label: "Position",
      title: positionTitle,
      // A file or a pasted analysis is apart from the ID that is edited on the board.
      identity: ({ position }) => (isXgFile(position) || position.includes("\n") ? position : ""),
      example: () => ({ position: "XGID=-a-B--E-B-a-dDB--b-bcb----:1:1:1:63:2:1:0:7:10" }),
    },
    match: {
      label: "Match",
      title: ({ match }) => matchTitle(match),
      fresh: () => matchFields(""),
      example: () => matchFields(EXAMPLE_GAME),
      identity: ({ match }) => match,
    },
    season: { label: "Season", title: seasonTitle },
    classic: { label: "Classic board", title: ({ cell }) => `Classic board, ${cell}-pixel cells` },
  },
};
