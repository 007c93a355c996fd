// The `setup` of a JCloisterZone save, which switches tiles, figures and rules separately, where a
// set of ours has all three. A mix is read wherever that changes no move and no score.
import { checkObject, checkOneOf, listWords, show, type Warning } from "@games/internal";
import { tidyWord } from "@games/internal/json";
import { knownSets, tileSet } from "../sets/sets";
import type { FigureName, KindDescription, Rules, SetName } from "../types";
import { type Loose, numberIn, unsupported } from "./imported";

const SETS = new Map<string, SetName>([
  ["basic", "base"],
  ["river/1", "river"],
  ["inns-and-cathedrals", "inns-cathedrals"],
  ["traders-and-builders", "traders-builders"],
]);
const EDITION_WITH_GARDENS = "2";
const ELEMENTS = "setup.elements";

/** Each figure's element, with the set that brings it and how many a player has there. */
const FIGURES = new Map<string, { figure: FigureName; set: SetName; count: number }>([
  ["small-follower", { figure: "meeple", set: "base", count: 7 }],
  ["big-follower", { figure: "big", set: "inns-cathedrals", count: 1 }],
  ["builder", { figure: "builder", set: "traders-builders", count: 1 }],
  ["pig", { figure: "pig", set: "traders-builders", count: 1 }],
  ["abbot", { figure: "abbot", set: "abbot", count: 1 }],
]);

/** The elements that make the symbols on a set's tiles count. */
const SYMBOL_RULES: { readonly [Name in SetName]?: readonly string[] } = {
  "inns-cathedrals": ["inn", "cathedral"],
  "traders-builders": ["traders"],
};
const SYMBOLS = / (inn|cathedral|wine|grain|cloth)\b/g;

/** Elements that follow from the tiles, or act only through symbols that no tile of ours has. */
const IDLE =
  /^(garden|river|pig-herd|princess|portal|bazaar|hill|vineyard|shrine|festival|siege|escape|gold|acrobats|robbers-son)$/;

const entriesOf = (value: unknown, field: string) =>
  Object.entries(checkObject(value as Loose, field));

/** The sets whose tiles are in the deck, each with whether its edition has gardens. */
function readBoxes(setup: Loose): Map<SetName, boolean> {
  const field = "setup.sets";
  const boxes = new Map<SetName, boolean>();
  for (const [key, copies] of entriesOf(setup.sets, field).filter(([, isOn]) => isOn)) {
    const [name, edition] = key.split(":") as [string, string?];
    const set = SETS.get(name);
    if (!set) throw unsupported(`the expansion ${show(name)}`, field);
    if (numberIn(copies) !== 1) throw unsupported(`${show(copies)} copies of ${show(name)}`, field);
    if (boxes.has(set)) throw unsupported(`two editions of ${show(name)}`, field);
    boxes.set(set, edition === EDITION_WITH_GARDENS);
  }
  if (!boxes.has("base")) throw unsupported("no base tiles", field);
  return boxes;
}

/** The elements that are switched on. */
function readElements(setup: Loose, warnings: Warning[]): Set<string> {
  const symbolRules = Object.values(SYMBOL_RULES).flat();
  const elements = new Set<string>();
  for (const [name, value] of entriesOf(setup.elements, ELEMENTS)) {
    // The program leaves out what is off. Its engine asks only whether a rule is named.
    if (value === false && symbolRules.includes(name)) {
      const message = `${show(name)} is false, but counts as on, as it does in JCloisterZone; remove it to switch it off`;
      warnings.push({ code: "false-element", message, field: ELEMENTS });
    } else if (!value || IDLE.test(name)) {
      continue;
    }
    const count = FIGURES.get(name)?.count;
    if (count === undefined && name !== "farmers" && !symbolRules.includes(name)) {
      throw unsupported(`the element ${show(name)}`, ELEMENTS);
    }
    if (count !== undefined && numberIn(value) !== count) {
      throw unsupported(`${show(value)} of ${show(name)} each`, ELEMENTS);
    }
    elements.add(name);
  }
  if (!elements.has("small-follower")) throw unsupported('no "small-follower"', ELEMENTS);
  return elements;
}

/** Whether a set's tiles are played with none of their symbols, which own tiles can stand for. */
function isPlain(set: SetName, elements: ReadonlySet<string>, hasGardens: boolean): boolean {
  const rules = SYMBOL_RULES[set] ?? [];
  const off = rules.filter((name) => !elements.has(name));
  if (off.length === 0) return false;
  if (off.length === rules.length && !hasGardens) return true;
  const on = hasGardens ? ["abbot"] : rules.filter((name) => elements.has(name));
  const what = `the tiles of ${set} and ${show(on[0])} but not ${listWords(off.map(show))}`;
  throw unsupported(what, ELEMENTS);
}

const plainKindsOf = (set: SetName): KindDescription[] =>
  tileSet(set).map(({ id, count, tile }) => ({
    id,
    count,
    description: `${tile}`.replace(SYMBOLS, ""),
  }));

function checkStart(setup: Loose, sets: readonly SetName[]): void {
  const usual = sets.includes("river") ? "RI/s" : "BA/RCr";
  const tiles = [setup.start ?? { tile: usual }].flat() as (Loose | null)[];
  const { tile, x, y, rotation } = tiles[0] ?? {};
  const isUnmoved = [x, y, rotation].every((value) => numberIn(value ?? 0) === 0);
  if (tiles.length === 1 && tile === usual && isUnmoved) return;
  throw unsupported(`another start than ${usual} alone and unrotated`, "setup.start");
}

function readRules(setup: Loose, hasFarmers: boolean, warnings: Warning[]): Rules {
  const field = "setup.rules";
  const {
    "tiny-city-scoring": tinyCity = "4",
    "inn-and-cathedral-final-scoring": inns = "zero",
    ...others
  } = checkObject((setup.rules ?? {}) as Loose, field);
  const [ignored] = Object.keys(others);
  if (ignored !== undefined) {
    const message = `rules such as ${show(ignored)} are unknown, and are ignored`;
    warnings.push({ code: "unknown-rule", message, field });
  }
  const points = checkOneOf(numberIn(tinyCity) || tinyCity, `${field}.tiny-city-scoring`, [2, 4]);
  const atEnd = checkOneOf(tidyWord(inns), `${field}.inn-and-cathedral-final-scoring`, [
    "zero",
    "ignore",
  ]);
  return {
    ...(points === 2 && { twoTileCity: 2 }),
    ...(!hasFarmers && { farmers: false }),
    ...(atEnd === "ignore" && { innsAtEnd: "plain" }),
  };
}

/** A figure that is never played changes no score, whether the save has it or only we do. */
export function checkFigures(
  { elements, options: { sets, tiles } }: ReturnType<typeof readSetup>,
  played: readonly (FigureName | undefined)[],
): Warning[] {
  return [...FIGURES].flatMap(([name, { figure, set }]) => {
    if (elements.has(name) === sets.includes(set)) return [];
    if (sets.includes(set)) {
      const message = `the game was played without ${show(name)}, which each player holds here`;
      return { code: "unused-figure", message, field: ELEMENTS };
    }
    const lacking =
      set === "abbot" ? "gardens in every set" : `the tiles ${tiles ? "and rules " : ""}of ${set}`;
    if (played.includes(figure)) throw unsupported(`${show(name)} but not ${lacking}`, ELEMENTS);
    const message = `${show(name)}, which nobody has played, is left out, as here it needs ${lacking}`;
    return { code: "unused-figure", message, field: ELEMENTS };
  });
}

export function readSetup(setup: Loose) {
  const warnings: Warning[] = [];
  const boxes = readBoxes(setup);
  const elements = readElements(setup, warnings);
  const hasGardens = elements.has("abbot") && [...boxes.values()].every(Boolean);
  const plain = knownSets.filter((set) => boxes.has(set) && isPlain(set, elements, hasGardens));
  const sets = knownSets.filter((set) =>
    set === "abbot" ? hasGardens : boxes.has(set) && !plain.includes(set),
  );
  checkStart(setup, sets);
  const rules = readRules(setup, elements.has("farmers"), warnings);
  const options = {
    sets,
    ...(Object.keys(rules).length > 0 && { rules }),
    ...(plain.length > 0 && { tiles: plain.flatMap(plainKindsOf) }),
  };
  return { options, elements, warnings };
}
