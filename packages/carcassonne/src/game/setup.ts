import {
  checkArray,
  checkInteger,
  checkOneOf,
  checkString,
  InputError,
  plural,
} from "@games/internal";
import { Engine, type EngineSetup } from "../engine/engine";
import type { Expansion } from "../engine/expansion";
import { Tables } from "../engine/tables";
import { RIVER_RULES, riverEndOn } from "../sets/river";
import { EXPANSIONS, everySet, expansionOf, knownSets, tileSet } from "../sets/sets";
import type { TileKind } from "../tiles/tile-set";
import type { GameOptions, RulesInForce, SetName } from "../types";
import { readOwnKinds } from "./own-tiles";
import { checkRules } from "./rules";

export const USUAL_START = "D";
export const LONGEST_NAME = 100;

/** Each kind that takes the place of a copy of another, with the id of that other. */
function replacedBy(expansions: readonly Expansion[]): Map<string, string> {
  return new Map(
    expansions.flatMap(({ tiles, replaces }) =>
      replaces ? Object.keys(tiles).map((id) => [id, replaces(id)] as const) : [],
    ),
  );
}

const withFewer = (kind: TileKind, fewer: number) =>
  fewer === 0 ? kind : Object.freeze({ ...kind, count: kind.count - fewer });

/** All that games with the same options share. */
export class Setup implements EngineSetup {
  readonly expansions: readonly Expansion[];
  readonly replaced: ReadonlyMap<string, string>;
  /** Whether another tile starts the game, and the usual one stays in the box. */
  readonly lacksUsualStart: boolean;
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
    readonly rules: RulesInForce,
    readonly ownKinds: readonly TileKind[],
  ) {
    const hasSpring = ({ tile }: TileKind) => tile.spring;
    const hasRiverSet = sets.map(expansionOf).includes("river");
    const hasRiver = hasRiverSet || ownKinds.some(hasSpring);
    const expansions = [
      ...(hasRiver && !hasRiverSet ? [RIVER_RULES] : []),
      ...sets.flatMap((set) => EXPANSIONS[set] ?? []),
    ];
    this.expansions = expansions;
    this.replaced = replacedBy(expansions);
    this.lacksUsualStart = hasRiver && rules.riverStartTile === "removed";
    this.kinds = [...this.#kindsOfSets(), ...ownKinds];
    const start = this.kinds.find(hasSpring) ?? this.kinds.find(({ id }) => id === USUAL_START)!;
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

  /** Each kind in the game, with how many of it are among some tiles. */
  countKinds(tiles: Iterable<number>): TileKind[] {
    const counted = new Map(this.kinds.map((kind) => [kind, { ...kind, count: 0 }]));
    for (const tile of tiles) counted.get(this.tables.kinds[tile]!)!.count++;
    return [...counted.values()];
  }

  /** A substitute follows the kind that it replaces, so a seed deals the same layouts with it. */
  #kindsOfSets(): TileKind[] {
    const ownEnds = this.ownKinds.flatMap(({ tile }) => riverEndOn(tile) ?? []);
    const listed = this.sets
      .flatMap(tileSet)
      .filter(({ tile }) => !ownEnds.some((end) => end === riverEndOn(tile)));
    return listed
      .filter(({ id }) => !this.replaced.has(id))
      .flatMap((kind) => {
        const substitutes = listed.filter(({ id }) => this.replaced.get(id) === kind.id);
        const removed = kind.id === USUAL_START && this.lacksUsualStart ? 1 : 0;
        const fewer = substitutes.reduce((sum, { count }) => sum + count, removed);
        return [withFewer(kind, fewer), ...substitutes];
      })
      .filter(({ count }) => count > 0);
  }
}

function checkSets(sets: readonly SetName[]): readonly SetName[] {
  for (const [index, set] of checkArray(sets, "sets").entries()) {
    const field = `sets[${index}]`;
    checkOneOf(set, field, everySet());
    const earlier = sets.slice(0, index).find((other) => expansionOf(other) === expansionOf(set));
    if (earlier === undefined) continue;
    const reason =
      earlier === set
        ? `sets names ${set} twice; a game has one copy of each set, so name it once`
        : `sets names ${earlier} and ${set}, which are two editions of one expansion; choose one`;
    throw new InputError("repeated-set", reason, { field });
  }
  if (!sets.includes("base")) {
    const reason = "sets lacks base; expansions are added to the base game";
    throw new InputError("no-base-set", reason, { field: "sets" });
  }
  return Object.freeze(
    knownSets.flatMap((known) => sets.filter((set) => expansionOf(set) === known)),
  );
}

const sharedSetups = /* @__PURE__ */ new Map<string, Setup>();

export function setupFor(options: GameOptions): Setup {
  const { names, sets = ["base"], rules = {}, tiles = [] } = options;
  const { players = names === undefined ? 2 : checkArray(names, "names").length } = options;
  checkInteger(players, "players", { min: 2, max: 6 });
  const inForce = checkRules(rules);
  const ordered = checkSets(sets);
  if (checkArray(tiles, "tiles").length > 0) {
    return new Setup(players, ordered, inForce, readOwnKinds(tiles, ordered));
  }
  const key = `${players} ${Object.values(inForce)} ${ordered}`;
  if (!sharedSetups.has(key)) sharedSetups.set(key, new Setup(players, ordered, inForce, []));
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
