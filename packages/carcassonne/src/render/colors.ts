import { palette } from "@games/internal";

export const COLORS = {
  grass: "#a3c46c",
  darkGrass: "#86ad55",
  leaves: "#5b9150",
  darkLeaves: "#3c6b40",
  street: "#e0bd84",
  stone: "#ddd5c4",
  darkStone: "#b3a78f",
  wall: "#94866f",
  outline: "#5a4733",
  plaster: "#fdf6e4",
  shade: "#e2d3b2",
  tiles: "#c9553a",
  paleTiles: "#df7f4b",
  slate: "#5d7c9c",
  wood: "#9a6536",
  road: "#f8f1dd",
  verge: "#8c8558",
  water: "#7fbde0",
  shore: "#4b8db8",
} as const;

/** Each player's colour, and that of the number on their figures. */
export function playerColors(player: number): readonly [fill: string, text: string] {
  const fill = [palette.red, palette.blue, palette.yellow, palette.ink, "#7d4aa8", "#1f6b45"][
    player
  ]!;
  return [fill, fill === palette.yellow ? palette.ink : "#fff"];
}
