// Inns & Cathedrals: roads and cities that pay more if completed, and before the edition of 2025
// nothing if not, and a big meeple that counts as two.
import {
  type Bonus,
  countNodes,
  type Expansion,
  MEEPLE_GROUND,
  refuseClaim,
} from "../engine/expansion";
import { NodeType } from "../engine/tables";

export const INNS_CATHEDRALS: Expansion = {
  tiles: {
    "inns-01": [1, "road SW inn"],
    "inns-02": [1, "monastery, road E, road W"],
    "inns-03": [1, "road EW inn"],
    "inns-04": [1, "road E inn, road S, road W"],
    "inns-05": [1, "road NW, road ES"],
    "inns-06": [1, "city N, field 23 by N, field 4567 by N"],
    "inns-07": [1, "city N, road S"],
    "inns-08": [1, "city N, road SW inn"],
    "inns-09": [1, "city NW, road S inn"],
    "inns-10": [1, "city NW, road E"],
    "inns-11": [
      1,
      "city N, city S, road E, road W, field 2 by N, field 3 by S, field 6 by S, field 7 by N",
    ],
    "inns-12": [1, "city NW pennant, road ES inn"],
    "inns-13": [1, "city EW pennant, road N, road S"],
    "inns-14": [1, "city N, city E, city W"],
    "inns-15": [1, "city NW pennant, city S"],
    "inns-16": [2, "city NESW cathedral"],
    "inns-17": [1, "city N, city E, city S, city W"],
  },
  symbolOn({ roads, cities }) {
    if (roads.some(({ inn }) => inn)) return "an inn";
    return cities.some(({ cathedral }) => cathedral) ? "a cathedral" : undefined;
  },
  figures: [{ name: "big", count: 1, strength: 2, standsOn: MEEPLE_GROUND, refuse: refuseClaim }],
  hooks({ tables, features }, _, { innsAtEnd }) {
    const bonusOf = (name: string, symbol: "inn" | "cathedral", points: number): Bonus => {
      const marks = new Uint8Array(tables.symbols.map((symbols) => (symbols?.[symbol] ? 1 : 0)));
      const type = symbol === "inn" ? NodeType.road : NodeType.city;
      const hasSymbol = (node: number) => marks[node];
      return {
        name,
        applies: (root, _, isComplete) =>
          (isComplete || innsAtEnd === "zero") &&
          tables.type[root] === type &&
          countNodes(features, root, hasSymbol) > 0,
        rate: (_, isComplete) => (isComplete ? points : 0),
      };
    };
    return {
      bonuses: [bonusOf("an inn", "inn", 2), bonusOf("a cathedral", "cathedral", 3)],
    };
  },
};
