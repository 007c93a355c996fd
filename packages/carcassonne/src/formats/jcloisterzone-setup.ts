// The `setup` of a JCloisterZone save, which switches tiles, figures and rules separately. Only the
// mixes that make up whole sets of ours can be played.
import { checkObject, show, type Warning } from "@games/internal";
import { knownSets } from "../sets/sets";
import type { Rules, SetName } from "../types";
import { type Loose, numberIn, unsupported } from "./imported";

const SETS = new Map<string, SetName>([
  ["basic", "base"],
  ["river/1", "river"],
  ["inns-and-cathedrals", "inns-cathedrals"],
  ["traders-and-builders", "traders-builders"],
]);
const EDITION_WITH_GARDENS = "2";

/** Each element that we know: the set that brings it, and how many a player has if it is a figure. */
const ELEMENTS = new Map<string, { set: SetName; figures?: number }>([
  ["small-follower", { set: "base", figures: 7 }],
  ["big-follower", { set: "inns-cathedrals", figures: 1 }],
  ["inn", { set: "inns-cathedrals" }],
  ["cathedral", { set: "inns-cathedrals" }],
  ["builder", { set: "traders-builders", figures: 1 }],
  ["pig", { set: "traders-builders", figures: 1 }],
  ["traders", { set: "traders-builders" }],
  ["abbot", { set: "abbot", figures: 1 }],
]);

const switchedOn = (value: unknown, field: string) =>
  Object.entries(checkObject(value as Loose, field)).filter(([, isOn]) => isOn);

function readSets(setup: Loose, hasAbbot: boolean): SetName[] {
  const field = "setup.sets";
  const found = switchedOn(setup.sets, field).map(([key, copies]) => {
    const [name, edition] = key.split(":") as [string, string?];
    const set = SETS.get(name);
    if (!set) throw unsupported(`the expansion ${show(name)}`, field);
    if (numberIn(copies) !== 1) throw unsupported(`${show(copies)} copies of ${show(name)}`, field);
    if (hasAbbot && edition !== EDITION_WITH_GARDENS) {
      throw unsupported(`the abbot, and an edition of ${show(name)} that has no gardens`, field);
    }
    return set;
  });
  if (!found.includes("base")) throw unsupported("no base tiles", field);
  return knownSets.filter((set) => found.includes(set) || (set === "abbot" && hasAbbot));
}

function checkElements(elements: Map<string, unknown>, sets: readonly SetName[]): Warning[] {
  const field = "setup.elements";
  for (const [name, value] of elements) {
    if (name === "farmers" || name === "garden") continue;
    const { set, figures } = ELEMENTS.get(name) ?? {};
    if (!set) throw unsupported(`the element ${show(name)}`, field);
    if (figures === undefined) continue;
    if (!sets.includes(set)) throw unsupported(`${show(name)} but not the tiles of ${set}`, field);
    if (numberIn(value) !== figures)
      throw unsupported(`${show(value)} of ${show(name)} each`, field);
  }
  return [...ELEMENTS].flatMap(([name, { set, figures }]) => {
    if (!sets.includes(set) || elements.has(name)) return [];
    // A figure that nobody had changes no move or score, but a missing rule does.
    if (figures !== 1) throw unsupported(`the tiles of ${set} but not ${show(name)}`, field);
    const message = `the game was played without ${show(name)}, which each player holds here`;
    return { code: "unused-figure", message, field };
  });
}

function checkStart(setup: Loose, sets: readonly SetName[]): void {
  const usual = sets.includes("river") ? "RI/s" : "BA/RCr";
  const tiles = [setup.start ?? { tile: usual }].flat() as (Loose | null)[];
  const { tile, x, y, rotation } = tiles[0] ?? {};
  if (tiles.length === 1 && tile === usual && !x && !y && !rotation) return;
  throw unsupported(`another start than ${usual} alone and unrotated`, "setup.start");
}

export function readSetup(setup: Loose) {
  const elements = new Map(switchedOn(setup.elements, "setup.elements"));
  const sets = readSets(setup, elements.has("abbot"));
  const warnings = checkElements(elements, sets);
  checkStart(setup, sets);
  const { "tiny-city-scoring": tinyCity, ...others } = checkObject(
    (setup.rules ?? {}) as Loose,
    "setup.rules",
  );
  const [ignored] = Object.keys(others);
  if (ignored !== undefined) {
    const message = `rules such as ${show(ignored)} are unknown, and are ignored`;
    warnings.push({ code: "unknown-rule", message, field: "setup.rules" });
  }
  const rules: Rules = {
    ...((tinyCity === "2" || tinyCity === 2) && { twoTileCity: 2 }),
    ...(!elements.has("farmers") && { farmers: false }),
  };
  return { sets, ...(Object.keys(rules).length > 0 && { rules }), warnings };
}
