import { Game } from "@games/carcassonne";
import { SEATS } from "./seats";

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
  const game = new Game({ seed: EXAMPLE_SEED, names: ["You", SEATS["expert-3"]] });
  for (const [x, y, rotation, spot] of EXAMPLE_MOVES) game.play({ x, y, rotation, spot });
  return game;
}
