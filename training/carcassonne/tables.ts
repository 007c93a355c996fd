// The games that the model learns from, and an engine and a model for each.
import type { Random } from "@games/internal";
import type { Layer, Network } from "@games/internal/network";
import {
  Engine,
  type GameOptions,
  Lookahead,
  Model,
  networksOf,
  type SetName,
  type Setup,
  setupFor,
} from "./library";

const BIG_BOX: SetName[] = ["base", "river", "inns-cathedrals", "traders-builders"];
const START_TILE_KEPT = { riverStartTile: "kept" } as const;

/** Each with its share of the games. One with every set takes six times as long as a base game. */
const MIX: readonly (readonly [weight: number, options: GameOptions])[] = [
  [62, {}],
  [3, { sets: ["base", "river", "abbot"] }],
  [2, { rules: { twoTileCity: 2 } }],
  [2, { rules: { farmers: false } }],
  [3, { sets: ["base", "inns-cathedrals"] }],
  [2, { sets: ["base", "traders-builders", "abbot"] }],
  [4, { sets: BIG_BOX, rules: START_TILE_KEPT }],
  [5, { players: 3 }],
  [1, { players: 3, sets: ["base", "abbot"], rules: { farmers: false } }],
  [1, { players: 3, sets: [...BIG_BOX, "abbot"], rules: START_TILE_KEPT }],
  [9, { players: 4 }],
  [1, { players: 4, sets: ["base", "inns-cathedrals", "abbot"] }],
  [2, { players: 5 }],
  [1, { players: 5, sets: ["base", "traders-builders"] }],
  [2, { players: 6 }],
];

export interface Table {
  readonly setup: Setup;
  readonly engine: Engine;
  readonly model: Model;
  readonly lookahead: Lookahead;
}

/** The index of a table, at random by the weights of the mix. */
export function pickTable(random: Random): number {
  let rest = random.below(MIX.reduce((sum, [weight]) => sum + weight, 0));
  return MIX.findIndex(([weight]) => {
    rest -= weight;
    return rest < 0;
  });
}

export function tableFor(networks: readonly Network[], options: GameOptions): Table {
  const setup = setupFor(options);
  const model = new Model(networks, setup);
  return { setup, engine: new Engine(setup), model, lookahead: new Lookahead(model, setup) };
}

/** One for each game of the mix, all with the same layers. */
export function tablesFor(layers: readonly Layer[]): Table[] {
  const networks = networksOf(layers);
  return MIX.map(([, options]) => tableFor(networks, options));
}
