import { gamesHere } from "./run-here";

/** A line is parted at spaces. */
export function carcassonne(line, options) {
  return gamesHere(["carcassonne", ...(Array.isArray(line) ? line : line.split(" "))], options);
}

export async function jsonOf(line, options) {
  return JSON.parse((await carcassonne(`${line} --json`, options)).stdout);
}
