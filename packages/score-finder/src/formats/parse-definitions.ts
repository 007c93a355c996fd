import { checkObject, decodeText, type TextInput } from "@games/internal";
import { parseJson, respellKeys, tidyWord } from "@games/internal/json";
import { checkFace, FACE_KEYS } from "../targets/check-face";
import { PASS_KEYS, resolveRound } from "../targets/resolve-round";
import type { Face, Pass, Round } from "../types";

const LIMIT = 1e6;

function respellPass(written: Pass): Pass {
  const pass = respellKeys(written, PASS_KEYS);
  if (!pass?.target) return pass;
  const scoring = pass.scoring && { scoring: tidyWord(pass.scoring) };
  return { ...pass, target: respellKeys(pass.target, FACE_KEYS), ...scoring };
}

/**
 * Reads and checks a custom face, written as the JSON of a `Face`, up to 1 MB.
 *
 * @param input Text or its bytes, such as `{ "values": [10, 9, 8] }`.
 */
export function parseFace(input: TextInput): Face {
  return checkFace(respellKeys(parseJson(decodeText(input, LIMIT)) as Face, FACE_KEYS), "face");
}

/**
 * Reads and checks a custom round, written as the JSON of a `Round`, up to 1 MB.
 *
 * @param input Text or its bytes, such as `{ "passes": [{ "shots": 72, "target": "wa-122" }] }`.
 */
export function parseRound(input: TextInput): Round {
  const value = checkObject(parseJson(decodeText(input, LIMIT)) as Round, "round");
  const written = respellKeys(value, ["name", "indoor", "passes"]);
  const { passes } = written;
  const round = Array.isArray(passes) ? { ...written, passes: passes.map(respellPass) } : written;
  resolveRound(round);
  return round;
}
