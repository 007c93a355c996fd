import {
  checkArray,
  checkInteger,
  checkOneOf,
  checkOptions,
  checkString,
  InputError,
  plural,
} from "@games/internal";
import { Engine, type EngineSetup } from "../engine/engine";
import type { Expansion } from "../engine/expansion";
import { Tables } from "../engine/tables";
import { EXPANSIONS, setNames, tileSet } from "../sets/sets";
import type { TileKind } from "../sets/tile-set";
import type { GameOptions, SetName } from "../types";
import { readOwnKinds } from "./own-tiles";

const USUAL_START = "D";
const LONGEST_NAME = 100;

/** All that games with the same options share. */
export class Setup implements EngineSetup {
  readonly expansions: readonly Expansion[];
  readonly kinds: readonly TileKind[];
  readonly tables: Tables;
  readonly stackEnds: readonly number[];
  /** The game before its first move and its shuffle, to copy from. */
  readonly start: Engine;
  /** An engine for work that ends before any code of a user's can run. */
  readonly scratch: Engine;

  constructor(
    readonly players: number,
    readonly sets: readonly SetName[],
    readonly twoTileCity: 2 | 4,
    readonly ownKinds: readonly TileKind[],
  ) {
    const expansions = sets.flatMap((set) => EXPANSIONS[set] ?? []);
    this.expansions = expansions;
    this.kinds = Object.freeze([...sets.flatMap(tileSet), ...ownKinds]);
    const startId = expansions.find(({ startKind }) => startKind)?.startKind ?? USUAL_START;
    const start = this.kinds.find(({ id }) => id === startId)!;
    const stackOf = (kind: TileKind) =>
      expansions.reduce((stack, expansion) => stack + (expansion.stackOf?.(kind) ?? 0), 0);
    const deck = this.kinds
      .toSorted((a, b) => stackOf(a) - stackOf(b))
      .flatMap((kind) => Array<TileKind>(kind.count - (kind === start ? 1 : 0)).fill(kind));
    const stacks = deck.map(stackOf);
    this.stackEnds = stacks.flatMap((stack, at) => (stack === stacks[at + 1] ? [] : at + 2));
    this.tables = new Tables([start, ...deck]);
    this.start = new Engine(this);
    this.scratch = new Engine(this);
  }
}

function checkSets(sets: readonly SetName[]): readonly SetName[] {
  for (const [index, set] of checkArray(sets, "sets").entries()) {
    checkOneOf(set, `sets[${index}]`, setNames);
  }
  if (!sets.includes("base")) {
    const reason = "sets lacks base; expansions are added to the base game";
    throw new InputError("no-base-set", reason, { field: "sets" });
  }
  return Object.freeze(setNames.filter((set) => sets.includes(set)));
}

const sharedSetups = /* @__PURE__ */ new Map<string, Setup>();

export function setupFor(options: GameOptions): Setup {
  const { names, sets = ["base"], rules = {}, tiles = [] } = options;
  const { players = names === undefined ? 2 : checkArray(names, "names").length } = options;
  checkInteger(players, "players", { min: 2, max: 6 });
  const { twoTileCity = 4 } = checkOptions(rules, "rules", ["twoTileCity"]);
  checkOneOf(twoTileCity, "rules.twoTileCity", [2, 4]);
  const ordered = checkSets(sets);
  if (checkArray(tiles, "tiles").length > 0) {
    return new Setup(players, ordered, twoTileCity, readOwnKinds(tiles, ordered));
  }
  const key = `${players} ${twoTileCity} ${ordered}`;
  if (!sharedSetups.has(key)) sharedSetups.set(key, new Setup(players, ordered, twoTileCity, []));
  return sharedSetups.get(key)!;
}

export function checkNames(names: readonly string[] | undefined, players: number) {
  if (names === undefined) return undefined;
  if (checkArray(names, "names").length !== players) {
    const reason = `names has ${plural(names.length, "name")}; expected one for each of ${players} players`;
    throw new InputError("bad-names", reason, { field: "names" });
  }
  for (const [index, name] of names.entries()) {
    const field = `names[${index}]`;
    if (checkString(name, field).length <= LONGEST_NAME) continue;
    throw new InputError("bad-names", `${field} is over ${LONGEST_NAME} characters long`, {
      field,
    });
  }
  return Object.freeze([...names]);
}
