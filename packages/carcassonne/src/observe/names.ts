// All that an observation holds, by name and in order. A player is counted from the one to move, who
// is 0. Whatever points somewhere is named for a number of quarter turns, which gives the order of
// the planes on a turned board.
import type { Position } from "../game/position";
import type { Setup } from "../game/setup";
import { GOODS } from "../tiles/description";
import { SIDES } from "../tiles/sides";
import type { CarcassonneTile } from "../tiles/tile";
import { type Place, sideName } from "./places";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** A plane that is 1 on each tile that shows something, as it lies. */
export interface Mark {
  nameAfter(turns: number): string;
  isOn(tile: CarcassonneTile): unknown;
}

const mark = (name: string, isOn: Mark["isOn"]): Mark => ({ nameAfter: () => name, isOn });

function sideMarks(name: string, isOn: (tile: CarcassonneTile, side: number) => boolean): Mark[] {
  return SIDES.map((side) => ({
    nameAfter: (turns) => `${name}.${sideName(side, turns)}`,
    isOn: (tile) => isOn(tile, side),
  }));
}

const joinMark = (pair: readonly number[]): Mark => ({
  nameAfter(turns) {
    const sides = pair.map((side) => (side + turns) % 4).sort();
    return `joins.${sides.map((side) => sideName(side, 0)).join("")}`;
  },
  isOn: ({ cities, roads }) =>
    [...cities, ...roads].some(({ sides }) => pair.every((side) => sides.includes(side))),
});

export const listMarks = (): Mark[] => [
  mark("tile", () => true),
  ...sideMarks("city", (tile, side) => tile.edgeHasCity(side)),
  ...sideMarks("road", (tile, side) => tile.edgeHasRoad(side)),
  ...sideMarks("river", ({ river }, side) => river.includes(side)),
  ...SIDES.flatMap((first) => SIDES.slice(first + 1).map((second) => joinMark([first, second]))),
  mark("monastery", ({ monastery }) => monastery),
  mark("garden", ({ garden }) => garden),
  mark("pennant", ({ cities }) => cities.some(({ pennant }) => pennant)),
  mark("cathedral", ({ cities }) => cities.some(({ cathedral }) => cathedral)),
  mark("inn", ({ roads }) => roads.some(({ inn }) => inn)),
  ...GOODS.map((name) => mark(name, ({ cities }) => cities.some(({ goods }) => goods === name))),
];

/** What is told of the feature at each place. Its holders follow, a plane for each player. */
export const MEASURES = ["openEdges", "points", "pointsIfCompleted"] as const;

export function planeNames(
  { players, start }: Setup,
  marks: readonly Mark[],
  places: readonly Place[],
  turns: number,
): string[] {
  const byPlayer = (name: string) => upTo(players).map((player) => `${name}.${player}`);
  const ofFeature = [...MEASURES, ...byPlayer("held")];
  return [
    ...marks.map(({ nameAfter }) => nameAfter(turns)),
    ...places.flatMap(({ nameAfter }) => ofFeature.map((name) => `${nameAfter(turns)}.${name}`)),
    ...start.figures.kinds.flatMap(({ name }) => byPlayer(name)),
    ...SIDES.map((rotation) => `fits.${(rotation + turns) % 4}`),
  ];
}

/** What the vector is read from. */
export interface Facts {
  readonly position: Position;
  readonly projectedScores: ArrayLike<number>;
  readonly tilesOutside: number;
  readonly featuresCapped: number;
}

export type Entry = readonly [name: string, read: (facts: Facts) => number];

export function listEntries({ players, start }: Setup): Entry[] {
  const byPlayer = (name: string, read: (facts: Facts, seat: number) => number) =>
    upTo(players).map(
      (player): Entry => [
        `${name}.${player}`,
        (facts) => read(facts, (facts.position.engine.player + player) % players),
      ],
    );
  const trade = start.hooks.findIndex(({ goodsOf }) => goodsOf);
  return [
    ...byPlayer("score", ({ position }, seat) => position.engine.scorer.scores[seat]!),
    ...byPlayer("projectedScore", ({ projectedScores }, seat) => projectedScores[seat]!),
    ...start.figures.kinds.flatMap(({ name }, figure) =>
      byPlayer(name, ({ position }, seat) => position.engine.figures.inHand(figure, seat)),
    ),
    ...(trade < 0 ? [] : GOODS).flatMap((name, kind) =>
      byPlayer(name, ({ position }, seat) => position.engine.hooks[trade]!.goodsOf!(seat, kind)),
    ),
    ...byPlayer("resigned", ({ position }, seat) =>
      Number(!position.engine.order.playing.includes(seat)),
    ),
    ...byPlayer("began", (_, seat) => Number(seat === 0)),
    ["isOver", ({ position }) => Number(position.isOver)],
    ["isExtraTurn", ({ position }) => Number(!position.isOver && position.engine.isExtraTurn)],
    ["tilesLeft", ({ position }) => position.engine.deck.length - position.firstUnknown],
    ["tilesOutside", ({ tilesOutside }) => tilesOutside],
    ["featuresCapped", ({ featuresCapped }) => featuresCapped],
  ];
}

/** The entries, and then how many of each kind are left, and which is in hand. */
export function vectorNames({ kinds }: Setup, entries: readonly Entry[]): string[] {
  const byKind = (name: string) => kinds.map(({ id }) => `${name}.${id}`);
  return [...entries.map(([name]) => name), ...byKind("left"), ...byKind("inHand")];
}

export const MOVE_COLUMNS = [
  "x",
  "y",
  "rotation",
  "choice",
  "policy",
  "row",
  "column",
  "isOutside",
  "isRepeat",
] as const;

/** The name of the policy plane for a rotation: alone, with a figure at a place, or with a recall. */
export const policyName = (rotation: number, ...choice: string[]) =>
  [rotation % 4, ...choice].join(".");

export function policyNames({ start }: Setup, places: readonly Place[], turns: number): string[] {
  return SIDES.flatMap((rotation) => [
    policyName(rotation + turns),
    ...start.figures.kinds.flatMap(({ name, standsOn }) =>
      places
        .filter(({ types }) => types.some((type) => standsOn.includes(type)))
        .map(({ nameAfter }) => policyName(rotation + turns, name, nameAfter(turns))),
    ),
    ...start.actions.map(({ name }) => policyName(rotation + turns, name)),
  ]);
}
