import { checkBoolean, checkOneOf, checkOptions } from "@games/internal";
import { expansionOf } from "../sets/sets";
import type { GameRecord, Rules, RulesInForce, SetName } from "../types";

const USUAL: RulesInForce = {
  twoTileCity: 4,
  farmers: true,
  riverStartTile: "removed",
  tie: "shared",
  innsAtEnd: "zero",
};

const namesOfRules = () => Object.keys(USUAL) as (keyof Rules)[];

export function checkRules(rules: Rules): RulesInForce {
  const {
    twoTileCity = USUAL.twoTileCity,
    farmers = USUAL.farmers,
    riverStartTile = USUAL.riverStartTile,
    tie = USUAL.tie,
    innsAtEnd = USUAL.innsAtEnd,
  } = checkOptions(rules, "rules", namesOfRules());
  return {
    twoTileCity: checkOneOf(twoTileCity, "rules.twoTileCity", [2, 4]),
    farmers: checkBoolean(farmers, "rules.farmers"),
    riverStartTile: checkOneOf(riverStartTile, "rules.riverStartTile", ["kept", "removed"]),
    tie: checkOneOf(tie, "rules.tie", ["shared", "starter-loses"]),
    innsAtEnd: checkOneOf(innsAtEnd, "rules.innsAtEnd", ["zero", "plain"]),
  };
}

/** What a record holds: the rules that differ from the defaults, and The River's start tile always. */
export function rulesToRecord(rules: RulesInForce, sets: readonly SetName[]): Rules | undefined {
  const hasRiver = sets.map(expansionOf).includes("river");
  const names = namesOfRules().filter(
    (name) => rules[name] !== USUAL[name] || (name === "riverStartTile" && hasRiver),
  );
  return names.length > 0
    ? Object.fromEntries(names.map((name) => [name, rules[name]]))
    : undefined;
}

/** In version 1 of the format, a record of the set `river` that does not mention the start tile keeps it. */
export function rulesOfRecord({ sets, rules = {} }: GameRecord): RulesInForce {
  const inForce = checkRules(rules);
  const isKept = sets.includes("river") && rules.riverStartTile === undefined;
  return isKept ? { ...inForce, riverStartTile: "kept" } : inForce;
}
