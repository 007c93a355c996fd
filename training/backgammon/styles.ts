// How much gammons matter, which at a match score runs from nothing to as much as the game.

/** What a win, a gammon and a backgammon are worth to the first player, and to the second. */
export type Style = readonly [own: readonly number[], other: readonly number[]];

const GAMMONS = [1, 2, 3];
const NO_GAMMONS = [1, 1, 1];
const GAMMON_WINS_THE_MATCH = [1, 3, 3];

const MONEY: Style = [GAMMONS, GAMMONS];

/** Each as often as it should be met. */
export const STYLES: readonly Style[] = [
  ...Array(6).fill(MONEY),
  ...Array(2).fill([NO_GAMMONS, NO_GAMMONS]),
  [GAMMON_WINS_THE_MATCH, NO_GAMMONS],
  [NO_GAMMONS, GAMMON_WINS_THE_MATCH],
];

/** What each of the five chances adds to the first player's equity. */
export function worthsOf([own, other]: Style): number[] {
  return [
    own[0]! + other[0]!,
    own[1]! - own[0]!,
    own[2]! - own[1]!,
    other[0]! - other[1]!,
    other[1]! - other[2]!,
  ];
}
