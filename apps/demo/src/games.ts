import type { ComponentType } from "preact";
import type { Link } from "./link/codec";

export type PageComponent = ComponentType<{ link: Link }>;

export interface GameEntry {
  readonly path: string;
  readonly name: string;
  /** Its folder under packages/. */
  readonly library: string;
  readonly purpose: string;
  load(): Promise<{ Page: PageComponent }>;
}

export const GAMES: readonly GameEntry[] = [
  {
    path: "curling",
    name: "Curling",
    library: "curling",
    purpose:
      "Score an end, keep a game, try a shot, play the computer, and review a game stone by stone.",
    load: () => import("./pages/curling/page"),
  },
  {
    path: "backgammon",
    name: "Backgammon",
    library: "backgammon-render",
    purpose:
      "Turn a position or a match into diagrams, see its analysis, and be quizzed on your errors.",
    load: () => import("./pages/backgammon/page"),
  },
  {
    path: "carcassonne",
    name: "Carcassonne",
    library: "carcassonne",
    purpose: "Play an expert or your friends, have a game reviewed, or score one on a real table.",
    load: () => import("./pages/carcassonne/page"),
  },
  {
    path: "score-finder",
    name: "Score finder",
    library: "score-finder",
    purpose:
      "Find every scorecard behind a shooting or archery total, and check a whole results sheet.",
    load: () => import("./pages/score-finder/page"),
  },
];
