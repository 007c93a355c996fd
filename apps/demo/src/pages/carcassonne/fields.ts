import { Game } from "@games/carcassonne";
import type { PageSpec } from "../../link/page-spec";
import type { Form } from "../../link/use-form";
import { SEATS } from "./seats";

const DEFAULTS = {
  view: "play",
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
    play: { label: "Play", work: "game", fields: ["record", "seats"] },
    review: { label: "Review", work: "game", fields: ["seats", "move", "record"] },
    table: { label: "Score a table game", work: "table", fields: [...SETUP, "record"] },
    games: { label: "New or saved game", work: "setup", fields: [...SETUP, "seed"] },
  },
  openings: {
    game: {
      example: `This is an example, ${EXAMPLE_MOVES.length} moves into a game.`,
      afresh: { label: "Start your own", changes: { view: "games" } },
      fields: () => ({ record: recordText(exampleGame()), seats: "person,expert-3" }),
    },
  },
};
