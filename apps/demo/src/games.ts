import type { ComponentChildren } from "preact";
import type { PageSpec } from "./documents/page-spec";

export interface PageModule {
  readonly PAGE: PageSpec<string>;
  /** By name. Each takes the form of its own page. */
  readonly VIEWS: Readonly<Record<string, (props: { form: never }) => ComponentChildren>>;
}

export interface GameEntry {
  readonly path: string;
  readonly name: string;
  /** Its folder under packages/. */
  readonly library: string;
  readonly purpose: string;
  load(): Promise<PageModule>;
  /** Its page of the manual, as HTML. */
  help(): Promise<{ default: string }>;
}

export const GAMES: readonly GameEntry[] = [
  {
    path: "curling",
    name: "Curling",
    library: "curling",
    purpose:
      "Score an end, keep a game, play the computer, review a game stone by stone, or scout an event.",
    load: () => import("./pages/curling/page"),
    help: () => import("../docs/curling.md"),
  },
  {
    path: "backgammon",
    name: "Backgammon",
    library: "backgammon-render",
    purpose: "Draw and analyse a position or a match, drill your errors, and follow your season.",
    load: () => import("./pages/backgammon/page"),
    help: () => import("../docs/backgammon.md"),
  },
  {
    path: "carcassonne",
    name: "Carcassonne",
    library: "carcassonne",
    purpose: "Play an expert or your friends, have a game reviewed, or score one on a real table.",
    load: () => import("./pages/carcassonne/page"),
    help: () => import("../docs/carcassonne.md"),
  },
  {
    path: "score-finder",
    name: "Score finder",
    library: "score-finder",
    purpose:
      "Find the scorecards behind a shooting or archery total, check results, and keep a season.",
    load: () => import("./pages/score-finder/page"),
    help: () => import("../docs/score-finder.md"),
  },
];
