import { checkString, InputError, show } from "@games/internal";
import { nameOf } from "../position/wording";
import { PLAYERS } from "../rules/board";
import type { Match, PerPlayer, Player } from "../types";

const MOST_NAMES_LISTED = 6;

/** A name's words, without their case and accents. */
export function wordsOf(name: string): string[] {
  return (
    name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

function seatIn(names: PerPlayer<string>, wanted: string): Player | undefined {
  const words = wordsOf(wanted);
  const tests = [
    (player: Player) => player === wanted,
    (player: Player) => names[player] === wanted,
    (player: Player) => words.length > 0 && wordsOf(names[player]).join() === words.join(),
    (player: Player) => player === wanted.toLowerCase(),
    (player: Player) =>
      words.length > 0 && words.every((word) => wordsOf(names[player]).includes(word)),
  ];
  const [seat, other] =
    tests.map((test) => PLAYERS.filter(test)).find(({ length }) => length > 0) ?? [];
  if (!other) return seat;
  const reason = `${show(wanted)} fits both ${show(names.top)} and ${show(names.bottom)}; give more of the name, or top or bottom`;
  throw new InputError("unknown-player", reason, { field: "player" });
}

/** Where a player sits in each of some matches. One who is in none of them is refused. */
export function findSeats(
  tables: readonly PerPlayer<string>[],
  wanted: string,
): (Player | undefined)[] {
  checkString(wanted, "player");
  const seats = tables.map((names) => seatIn(names, wanted));
  if (seats.some(Boolean) || tables.length === 0) return seats;
  const known = [
    ...new Set(tables.flatMap((names) => PLAYERS.map((player) => nameOf(player, names)))),
  ];
  const listed = known.slice(0, MOST_NAMES_LISTED).map(show).join(", ");
  const reason = `no player is called ${show(wanted)}; expected one of ${listed}, top or bottom`;
  throw new InputError("unknown-player", reason, { field: "player" });
}

/**
 * Where a player sits in a match. The name may be `top`, `bottom`, or some whole words of a
 * player's, in any letter case and without accents. One that fits neither player, or both, throws.
 *
 * @param match A result of `parseMatch`.
 * @param name Such as `ann` for Ann Lee.
 */
export function findPlayer(match: Match, name: string): Player {
  return findSeats([match.players], name)[0]!;
}
