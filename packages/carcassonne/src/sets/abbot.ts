// The Abbot: a figure for monasteries and gardens, which its owner may take back early for the
// points that it has so far.
import { type Action, type Expansion, type Figure, refuseClaim } from "../engine/expansion";

const FIGURE: Figure = {
  name: "abbot",
  count: 1,
  strength: 1,
  standsOn: ["monastery", "garden"],
  refuse: refuseClaim,
};

const RECALL: Action = {
  name: "recall",
  refuse(game) {
    const node = game.nodeOf(FIGURE, game.player);
    if (node < 0) return "the player's abbot is not on the board";
    if (!game.isSurrounded(node)) return undefined;
    return "this tile is the abbot's eighth neighbour, so it scores 9 and returns by itself";
  },
  perform(game) {
    game.scoreEarly(game.nodeOf(FIGURE, game.player), "the abbot is recalled");
  },
};

export const ABBOT: Expansion = {
  tiles: {
    Eg: [1, "city N, garden"],
    Hg: [1, "city N, city S, garden"],
    Ig: [1, "city N, city W, garden"],
    Mg: [1, "city NW pennant, garden"],
    Ng: [1, "city NW, garden"],
    Rg: [1, "city NEW, garden"],
    Ug: [1, "road EW, garden"],
    Vg: [1, "road SW, garden"],
    "river-07g": [1, "river SW, garden"],
    "inns-03g": [1, "road EW inn, garden"],
    "inns-17g": [1, "city N, city E, city S, city W, garden"],
    "traders-10g": [1, "city NW cloth, road E, garden"],
    "traders-15g": [1, "city NW wine, road E, road S, garden"],
  },
  replaces: (id) => id.slice(0, -1),
  symbolOn: ({ garden }) => garden && "a garden",
  figures: [FIGURE],
  actions: [RECALL],
};
