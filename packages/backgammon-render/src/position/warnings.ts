import type { Warning } from "@games/internal";
import { PLAYERS } from "../rules/board";
import type { PositionInput } from "../types";
import { toPosition } from "./parse-position";

/**
 * What no game can reach in a position's cube and score, such as a Crawford game at 0-0. Both IDs
 * can hold such a position, so it is drawn and converted all the same.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 */
export function positionWarnings(position: PositionInput): Warning[] {
  const { cube, offer, turn, score, matchLength, crawford, state } = toPosition(position);
  const isMatch = matchLength > 0;
  const needing = (points: number) =>
    PLAYERS.filter((player) => matchLength - score[player] === points).length;
  const rules: [isBroken: boolean, code: string, field: string, message: string][] = [
    [
      isMatch && needing(0) > 0 && state === undefined,
      "match-over",
      "score",
      `a player already has ${matchLength}, so the match is over`,
    ],
    [
      // Programs differ on whether the only game of a 1-point match is the Crawford game.
      crawford && matchLength > 1 && needing(1) !== 1 && state === undefined,
      "not-crawford",
      "crawford",
      "this cannot be the Crawford game, in which one player alone needs one point",
    ],
    [
      crawford && (cube.value > 1 || offer !== null),
      "crawford-cube",
      "cube",
      "nobody may double in the Crawford game",
    ],
    [
      cube.value === 1 && cube.owner !== null,
      "unturned-cube-owned",
      "cube",
      "nobody owns a cube of 1, since it has not been turned",
    ],
    [
      isMatch && cube.value > 1 && cube.owner === null,
      "turned-cube-centered",
      "cube",
      `in a match, a cube of ${cube.value} has an owner`,
    ],
    [
      offer === "double" && cube.owner !== null && cube.owner !== turn,
      "not-owner",
      "offer",
      "only the cube's owner may redouble",
    ],
  ];
  return rules.flatMap(([isBroken, code, field, message]) =>
    isBroken ? [{ code, field, message }] : [],
  );
}
