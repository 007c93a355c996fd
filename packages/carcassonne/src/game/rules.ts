import { checkBoolean, checkOneOf, checkOptions } from "@games/internal";
import type { GameRecord, Rules, RulesInForce, SetName } from "../types";

const USUAL: RulesInForce = {
  twoTileCity: 4,
  farmers: true,
  riverStartTile: "removed",
  tie: "shared",
};

const namesOfRules = () => Object.keys(USUAL) as (keyof Rules)[];

export function checkRules(rules: Rules): RulesInForce {
  const {
    twoTileCity = USUAL.twoTileCity,
    farmers = USUAL.farmers,
    riverStartTile = USUAL.riverStartTile,
    tie = USUAL.tie,
  } = checkOptions(rules, "rules", namesOfRules());
  return {
    twoTileCity: checkOneOf(twoTileCity, "rules.twoTileCity", [2, 4]),
    farmers: checkBoolean(farmers, "rules.farmers"),
    riverStartTile: checkOneOf(riverStartTile, "rules.riverStartTile", ["kept", "removed"]),
    tie: checkOneOf(tie, "rules.tie", ["shared", "starter-loses"]),
  };
}

/** What a record holds: the rules that differ from the defaults, and The River's start tile always. */
export function rulesToRecord(rules: RulesInForce, sets: readonly SetName[]): Rules | undefined {
  const names = namesOfRules().filter(
    (name) => rules[name] !== USUAL[name] || (name === "riverStartTile" && sets.includes("river")),
  );
  return names.length > 0
    ? Object.fromEntries(names.map((name) => [name, rules[name]]))
    : undefined;
}

/** In version 1 of the format, a record of The River that does not mention the start tile keeps it. */
export function rulesOfRecord({ sets, rules = {} }: GameRecord): RulesInForce {
  const inForce = checkRules(rules);
  const isKept = sets.includes("river") && rules.riverStartTile === undefined;
  return isKept ? { ...inForce, riverStartTile: "kept" } : inForce;
}
