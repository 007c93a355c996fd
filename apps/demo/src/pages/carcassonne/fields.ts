import { Game } from "@games/carcassonne";
import type { Form } from "../../documents/form";
import type { PageSpec } from "../../documents/page-spec";
import { SEATS } from "./seats";

const DEFAULTS = {
  /** The game's record, as JSON. */
  record: "",
  /** Who plays each seat, with commas between. A seat left out is a person's. */
  seats: "",
  /** The move under review; the last, if empty. */
  move: "",
  /** The game that Start will begin: its seats as above, and a name on each line. */
  players: "person,expert-3",
  names: "",
  /** The expansions, and the rules that are changed, each with commas between. */
  sets: "",
  rules: "",
  seed: "",
};

type Name = keyof typeof DEFAULTS;
export type GameForm = Form<Name>;

const SETUP = ["players", "names", "sets", "rules"] as const;

export const recordText = (game: Game) => JSON.stringify(game.toRecord());

const EXAMPLE_SEED = 4;
const EXAMPLE_MOVES: readonly (readonly [x: number, y: number, rotation: number, spot?: string])[] =
  [
    [-1, 0, 0, "R1"],
    [0, 1, 2, "C1"],
    [1, 0, 1],
    [-1, -1, 1],
    [-1, -2, 2, "C1"],
    [0, 2, 0, "C0"],
    [-2, -1, 1, "C1"],
    [-3, -1, 1],
    [0, -1, 3, "C3"],
    [2, 0, 1, "F6"],
    [-3, -2, 1, "F0"],
    [1, 1, 3],
    [-2, -2, 1, "C3"],
    [-1, 2, 1],
  ];

/** A game under way, with the visitor to move. */
function exampleGame(): Game {
  const game = new Game({ seed: EXAMPLE_SEED, names: ["You", SEATS["expert-3"]] });
  for (const [x, y, rotation, spot] of EXAMPLE_MOVES) game.play({ x, y, rotation, spot });
  return game;
}

export const PAGE: PageSpec<Name> = {
  defaults: DEFAULTS,
  views: {
    play: { label: "Play", kind: "game", fields: ["record", "seats"] },
    review: { label: "Review", kind: "game", fields: ["seats", "move", "record"] },
    table: { label: "Score a table game", kind: "table", fields: [...SETUP, "record"] },
    games: { label: "New or saved game", kind: "setup", fields: [...SETUP, "seed"] },
  },
  kinds: {
    setup: { label: "Setup", title: () => "" },
    table: { label: "Table game", title: () => "" },
    game: {
      label: "Game",
      title: () => "",
      example: () => ({ record: recordText(exampleGame()), seats: "person,expert-3" }),
    },
  },
};
