import { checkBoolean, checkOneOf, checkOptions } from "@games/internal";
import type { Rules, RulesInForce } from "../types";

const USUAL: RulesInForce = {
  twoTileCity: 4,
  farmers: true,
  riverStartTile: "kept",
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

/** The rules that differ from the defaults, if any do. A record holds only these. */
export function unusualRules(rules: RulesInForce): Rules | undefined {
  const names = namesOfRules().filter((name) => rules[name] !== USUAL[name]);
  return names.length > 0
    ? Object.fromEntries(names.map((name) => [name, rules[name]]))
    : undefined;
}
