import type { ComponentType } from "preact";
import type { Link } from "./link/codec";

export type PageComponent = ComponentType<{ link: Link }>;

export interface GameEntry {
  readonly path: string;
  readonly name: string;
  readonly packageName: string;
  readonly purpose: string;
  load(): Promise<{ Page: PageComponent }>;
}

export const GAMES: readonly GameEntry[] = [
  {
    path: "curling",
    name: "Curling",
    packageName: "@games/curling",
    purpose: "Score an end, see when it needs a measure, try a shot, and keep a game's line score.",
    load: () => import("./pages/curling/page"),
  },
  {
    path: "backgammon",
    name: "Backgammon",
    packageName: "@games/backgammon-render",
    purpose:
      "Turn a position, a move or a whole match into diagrams for a book, blog or flash card.",
    load: () => import("./pages/backgammon/page"),
  },
  {
    path: "carcassonne",
    name: "Carcassonne",
    packageName: "@games/carcassonne",
    purpose:
      "Play the bots or your friends, with three expansions, hints and every score explained.",
    load: () => import("./pages/carcassonne/page"),
  },
  {
    path: "score-finder",
    name: "Score finder",
    packageName: "@games/score-finder",
    purpose:
      "Find every scorecard behind a shooting or archery total, the likely ones, and a handicap.",
    load: () => import("./pages/score-finder/page"),
  },
];
