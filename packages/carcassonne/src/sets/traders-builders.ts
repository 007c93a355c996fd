// Traders & Builders: goods for whoever completes a city, a pig that enriches a field, and a
// builder that earns a second turn.
import {
  countNodes,
  type Expansion,
  type Figure,
  type GameState,
  type Hooks,
} from "../engine/expansion";
import { countOf } from "../engine/player-counts";
import { GOODS } from "../tiles/description";

export const POINTS_FOR_MOST_GOODS = 10;

enum Memory {
  hasEarnedTurn,
  /** From here, three kinds of goods for each of six players. */
  goods,
  size = goods + 18,
}

function refuseCompany({ features, player }: GameState, node: number): string | undefined {
  const isHeld = countOf(features.strengthOf(features.rootOf(node)), player) > 0;
  return isHeld ? undefined : "it holds no meeple of the same player";
}

const PIG: Figure = {
  name: "pig",
  count: 1,
  strength: 0,
  standsOn: ["field"],
  refuse: refuseCompany,
};

const BUILDER: Figure = {
  name: "builder",
  count: 1,
  strength: 0,
  standsOn: ["road", "city"],
  refuse(game, node) {
    if (game.features.isComplete(game.features.rootOf(node))) return "it is complete";
    return refuseCompany(game, node);
  },
};

function hooks(game: GameState, memory: Int32Array): Hooks {
  const { features, tables, players } = game;
  const hasPig = (root: number, player: number) => {
    const node = player < 0 ? -1 : game.nodeOf(PIG, player);
    return node >= 0 && features.rootOf(node) === root;
  };
  const goodsAt = (player: number, kind: number) => Memory.goods + player * GOODS.length + kind;
  const holdsGoods = GOODS.map((name) => (node: number) => tables.symbols[node]?.goods === name);

  return {
    afterPlacement(_, variant) {
      memory[Memory.hasEarnedTurn] = 0;
      const builder = game.isExtraTurn ? -1 : game.nodeOf(BUILDER, game.player);
      if (builder < 0) return;
      const tile = variant >> 2;
      for (let node = tables.firstNode[tile]!; node < tables.firstNode[tile + 1]!; node++) {
        if (features.rootOf(node) === features.rootOf(builder)) memory[Memory.hasEarnedTurn] = 1;
      }
    },
    grantsAnotherTurn: () => memory[Memory.hasEarnedTurn] === 1,
    afterCompletion(root) {
      holdsGoods.forEach((holds, kind) => {
        memory[goodsAt(game.player, kind)]! += countNodes(features, root, holds);
      });
    },
    afterGame() {
      GOODS.forEach((name, kind) => {
        const held = (player: number) => memory[goodsAt(player, kind)]!;
        let most = 1;
        for (let player = 0; player < players; player++) most = Math.max(most, held(player));
        for (let player = 0; player < players; player++) {
          if (held(player) < most) continue;
          game.award(player, POINTS_FOR_MOST_GOODS, "goods", `the most ${name} (${most})`);
        }
      });
    },
    goodsOf: (player, kind) => memory[goodsAt(player, kind)]!,
    holdings: (player) =>
      Object.fromEntries(GOODS.map((name, kind) => [name, memory[goodsAt(player, kind)]])),
    bonuses: [{ name: "a pig", applies: hasPig, rate: (usual) => usual + 1 }],
  };
}

export const TRADERS_BUILDERS: Expansion = {
  tiles: {
    "traders-01": [1, "monastery, road E, road S, road W"],
    "traders-02": [1, "road NS, road EW"],
    "traders-03": [1, "city N, road E"],
    "traders-04": [1, "city N, road S, road W"],
    "traders-05": [1, "city NW grain"],
    "traders-06": [1, "city NW wine"],
    "traders-07": [1, "city EW wine"],
    "traders-08": [1, "city NW grain, road S"],
    "traders-09": [1, "city NW grain, road S, field 23 by N, field 4 by N, field 5 by N"],
    "traders-10": [1, "city NW cloth, road E"],
    "traders-11": [1, "city NW wine, road E, field 2 by N, field 3 by N, field 45 by N"],
    "traders-12": [1, "city EW grain, road S"],
    "traders-13": [1, "city EW wine, road S"],
    "traders-14": [
      1,
      "city NW cloth, road E, road S, field 2 by N, field 3 by N, field 4 by N, field 5 by N",
    ],
    "traders-15": [1, "city NW wine, road E, road S"],
    "traders-16": [1, "city EW wine, road N, road S"],
    "traders-17": [1, "city NEW grain"],
    "traders-18": [1, "city EW cloth, city S"],
    "traders-19": [1, "city EW wine, city S"],
    "traders-20": [1, "city NEW wine, road S"],
    "traders-21": [1, "city NW cloth, city S, road E"],
    "traders-22": [1, "city NW grain, city S, road E"],
    "traders-23": [1, "city NW cloth, city E, city S"],
    "traders-24": [1, "city NW wine, city ES"],
  },
  symbolOn: ({ cities }) => cities.find(({ goods }) => goods)?.goods,
  figures: [PIG, BUILDER],
  memorySize: Memory.size,
  hooks,
};
