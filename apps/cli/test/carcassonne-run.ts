import { join } from "node:path";
import { folderWith } from "./run-games";
import { gamesHere } from "./run-here";

/** Runs `games carcassonne` in this process, with `input` as a file. A line is parted at spaces. */
export function carcassonne(line, { cwd, input } = {}) {
  const file = input ? [join(folderWith({ input }), "input")] : [];
  const args = Array.isArray(line) ? line : line.split(" ");
  return gamesHere(["carcassonne", ...args, ...file], { cwd });
}

export async function jsonOf(line, options) {
  return JSON.parse((await carcassonne(`${line} --json`, options)).stdout);
}
