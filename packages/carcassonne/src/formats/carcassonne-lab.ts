// A CarcassonneLab link: `#/VERSION/DISCARDS/TILES/MOVES?players=…&colors=…`, in Board Game Arena's numbers.
//   DISCARDS  `0`, and `.k` for each discard, where k placements came before it
//   TILES     the types in order of drawing, each less 1, as a number in base 24 written in base 64
//   MOVES     four characters a placement: |x|, |y| and flags in base 58, then the meeple's position or 0
import { InputError, plural, show, type Warning } from "@games/internal";
import { replay } from "../game/replay";
import { USUAL_START } from "../game/setup";
import type { Discard, GameRecord, TileMove } from "../types";
import { BASE_TILES, kindOfType, placementAt, spotAt, TYPE_COUNT } from "./arena-tiles";
import { type Link, unescaped } from "./find-link";
import { type ImportedGame, nameOf } from "./imported";
import { restoreDiscards, warnOfDiscards } from "./lost-discards";

const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE_58 = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
const ROUTE_PARTS = 4;
const MOVE_LENGTH = 4;
/** The flags of a move: its quarter turns, and whether its x and its y are negative. */
const Flag = { turns: 3, west: 16, north: 32 } as const;
const COPY_AGAIN = "copy the whole link again";

function refuse(why: string, move?: number): never {
  throw new InputError("bad-link", `this CarcassonneLab link ${why}`, { move });
}

/** The kinds that were drawn. The start tile's digit leads, so no zero is lost before it. */
function readKinds(tiles: string): string[] {
  if (!/^[\w-]+$/.test(tiles)) refuse(`has ${show(tiles)} for its tiles; ${COPY_AGAIN}`);
  const base = BigInt(TYPE_COUNT);
  const kinds: string[] = [];
  let number = [...tiles].reduce((sum, digit) => sum * 64n + BigInt(BASE_64.indexOf(digit)), 0n);
  for (; number > 0n; number /= base) {
    if (kinds.length === BASE_TILES) refuse(`has more than the base game's ${BASE_TILES} tiles`);
    kinds.unshift(kindOfType(Number(number % base) + 1)!);
  }
  if (kinds[0] !== USUAL_START) refuse(`does not begin with the start tile; ${COPY_AGAIN}`);
  return kinds.slice(1);
}

function readPlacement(tile: string, code: string, number: number): TileMove {
  const [x = -1, y = -1, flags = -1] = [...code].map((digit) => BASE_58.indexOf(digit));
  const hasStrayFlag = (flags & ~(Flag.turns | Flag.west | Flag.north)) !== 0;
  if (x < 0 || y < 0 || hasStrayFlag || !/\d$/.test(code)) {
    refuse(`has ${show(code)}, which is no placement; ${COPY_AGAIN}`, number);
  }
  const ori = (flags & Flag.turns) + 1;
  const move = placementAt(tile, flags & Flag.west ? -x : x, flags & Flag.north ? -y : y, ori);
  const position = Number(code.at(-1));
  if (position === 0) return move;
  const spot = spotAt(move, position);
  if (!spot) refuse(`is no legal game: ${tile} has no position ${position} for a meeple`, number);
  return { ...move, spot };
}

function readMoves(discards: string, kinds: readonly string[], codes: string) {
  if (!/^0(\.\d+)*$/.test(discards)) {
    refuse(`has ${show(discards)} for its discards; expected 0, or such as 0.12`);
  }
  if (codes.length % MOVE_LENGTH !== 0) refuse(`stops in the middle of a move; ${COPY_AGAIN}`);
  const placements = codes.length / MOVE_LENGTH;
  const discardsAt = discards.split(".").slice(1).map(Number);
  const moves = placements + discardsAt.length;
  if (moves > kinds.length) {
    refuse(`has ${plural(kinds.length, "tile")} for ${plural(moves, "move")}; ${COPY_AGAIN}`);
  }
  const discardsBy = (placed: number) => discardsAt.filter((at) => at <= placed).length;
  let placed = 0;
  return kinds
    .slice(0, placements + discardsBy(placements))
    .map((kind, index): TileMove | Discard => {
      if (placed + discardsBy(placed) > index) return { discard: kind };
      const start = MOVE_LENGTH * placed++;
      return readPlacement(kind, codes.slice(start, start + MOVE_LENGTH), index + 1);
    });
}

/** A name for each player that the link shows, which may be empty. */
function readNames({ players, colors }: Link): string[] {
  // Where the colours' commas are escaped, so are those between the names.
  const comma = /%2c/i.test(colors) ? /%2c/i : ",";
  const names = players ? players.split(comma).map(unescaped) : [];
  const seats = colors.split(comma).filter(Boolean).length;
  if (names.length > 0 && seats > 1 && seats !== names.length) {
    refuse(
      `has ${plural(names.length, "name")} for ${seats} colours; write a comma in a name as %2C`,
    );
  }
  return names.length > 0 ? names : Array<string>(seats).fill("");
}

function checkLegal(record: GameRecord): void {
  try {
    replay(record);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const reason = `this CarcassonneLab link is no legal game: ${error.reason}`;
    throw new InputError(error.code, reason, { move: error.move });
  }
}

/** What a link says of tiles that it draws and does not play. */
function tilesToCome(kinds: readonly string[], played: number): Partial<GameRecord> {
  if (played === kinds.length) return {};
  const isWhole = kinds.length === BASE_TILES - 1;
  return isWhole ? { deck: kinds.slice(played) } : { tileInHand: kinds[played] };
}

function listWarnings({ route, otherKeys }: Link, moves: number, named: number): Warning[] {
  const unread = [...route.slice(ROUTE_PARTS), ...otherKeys];
  const left = BASE_TILES - 1 - moves;
  return [
    named < 2 &&
      moves > 1 && {
        code: "players-assumed",
        message: "the link does not say how many played, so it is read as a game for two",
      },
    unread.length > 0 && {
      code: "link-part-unread",
      message: `the link's part ${show(unread[0])} is not understood; the game is read to its last move`,
    },
    left > 0 && {
      code: "ended-early",
      message: `the link stops with ${plural(left, "tile")} left, and does not say whether anyone conceded`,
    },
  ].filter((warning) => warning !== false);
}

export function readLabLink(link: Link): ImportedGame {
  const [version, discards = "", tiles = "", codes = ""] = link.route;
  if (version !== "0") refuse(`begins with ${show(version)}; only one with #/0/ can be read`);
  const kinds = readKinds(tiles);
  const listed = readMoves(discards, kinds, codes);
  if (listed.length < kinds.length && !link.players) refuse(`is cut short; ${COPY_AGAIN}`);
  const named = readNames(link);
  const players = Math.max(2, named.length);
  const names = Array.from({ length: players }, (_, seat) => nameOf(named[seat], seat));
  const header = { format: "carcassonne-record", version: 1, players } as const;
  const toCome = tilesToCome(kinds, listed.length);
  const record = { ...header, sets: ["base" as const], names, ...toCome, moves: listed };
  checkLegal(record);
  // Some links note no discards, and just leave those tiles out.
  const mayLackDiscards = listed.length === kinds.length && listed.every((move) => "tile" in move);
  const moves = mayLackDiscards ? restoreDiscards({ ...record, moves: listed }, undefined) : listed;
  const warnings = [
    ...(mayLackDiscards ? warnOfDiscards(moves, "link") : []),
    ...listWarnings(link, moves.length, named.length),
  ];
  return { record: { ...record, moves }, warnings, logged: [] };
}
