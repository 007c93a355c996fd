import { checkObject, decodeText, type TextInput } from "@games/internal";
import { parseJson } from "@games/internal/json";
import { checkFace } from "../targets/check-face";
import { resolveRound } from "../targets/resolve-round";
import type { Face, Round } from "../types";

const LIMIT = 1e6;

/** Reads and checks a custom face, written as the JSON of a `Face`, up to 1 MB. */
export function parseFace(input: TextInput): Face {
  return checkFace(parseJson(decodeText(input, LIMIT)) as Face, "face");
}

/** Reads and checks a custom round, written as the JSON of a `Round`, up to 1 MB. */
export function parseRound(input: TextInput): Round {
  const round = checkObject(parseJson(decodeText(input, LIMIT)) as Round, "round");
  resolveRound(round);
  return round;
}
