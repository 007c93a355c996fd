import { Game } from "@games/carcassonne";
import type { Views } from "../../ui/layout";

export const DEFAULTS = {
  view: "play",
  /** The game's record, as JSON. */
  record: "",
  /** Who plays each seat, with commas between. A seat left out is a person's. */
  seats: "",
  /** The move under review; the last, if empty. */
  move: "",
};

export const VIEWS = {
  play: { label: "Play", fields: ["record", "seats"] },
  review: { label: "Review", fields: ["record", "seats", "move"] },
  games: { label: "New or saved game", fields: ["record", "seats"] },
} satisfies Views<keyof typeof DEFAULTS>;

export const SEATS = {
  person: "Person",
  random: "Random bot",
  greedy: "Greedy bot",
  mcts: "Search bot",
};

export type Seat = keyof typeof SEATS;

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
export function exampleGame(): Game {
  const game = new Game({ seed: EXAMPLE_SEED, names: ["You", SEATS.greedy] });
  for (const [x, y, rotation, spot] of EXAMPLE_MOVES) game.play({ x, y, rotation, spot });
  return game;
}
