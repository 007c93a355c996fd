// What a Digital Curling 4 server says of a match, which is the only place where it names the rule.
import { cleanName, type TextInput } from "@games/internal";
import { checkShape, parseJson } from "@games/internal/json";
import * as v from "valibot";
import type { ByTeam, Format } from "../../types";
import { readText } from "../text";

/** A match of Digital Curling 4. Its first team is red. */
export interface Match {
  readonly format: Format;
  /** Whether the no-tick rule applies. */
  readonly noTick: boolean;
  /** Null for a team that has not joined. */
  readonly names: ByTeam<string | null>;
}

/** A state or a match is about 2 KB. */
export const MESSAGE_LIMIT = 100e3;

/** By the number under which a server keeps them. */
const RULES = ["fgz_rule", "no_tick_rule", "modified_fgz_rule"] as const;

export function namesShape() {
  const name = v.nullish(v.pipe(v.string(), v.transform(cleanName)), null);
  return { first_team_name: name, second_team_name: name };
}

export function readMatch(value: unknown): Match {
  const shape = v.object({ applied_rule: v.picklist([0, 1, 2, ...RULES]), ...namesShape() });
  const {
    applied_rule: given,
    first_team_name,
    second_team_name,
  } = checkShape(shape, value, "match");
  const rule = typeof given === "number" ? RULES[given] : given;
  return {
    format: rule === "modified_fgz_rule" ? "doubles" : "team",
    noTick: rule === "no_tick_rule",
    names: { red: first_team_name, yellow: second_team_name },
  };
}

/**
 * Reads a Digital Curling 4 server's answer to `GET /matches/ID`, of up to 100 KB.
 *
 * @param input The JSON body of `GET /matches/ID`, as text or bytes.
 * @example
 * parseMatch('{"applied_rule":1}').noTick; // => true
 */
export function parseMatch(input: TextInput): Match {
  return readMatch(parseJson(readText(input, MESSAGE_LIMIT)));
}
