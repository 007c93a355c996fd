// A game's log from Board Game Arena: the `g_gamelogs` of its replay page. Only the site's numbers
// for the base game are known.
import {
  checkArray,
  checkInteger,
  checkObject,
  InputError,
  plural,
  show,
  type Warning,
} from "@games/internal";
import { findTile } from "../sets/sets";
import { partsOf } from "../tiles/parts";
import { rotated } from "../tiles/tile";
import type { Discard, TileMove } from "../types";
import {
  type ImportedGame,
  type LoggedScores,
  type Loose,
  nameOf,
  numberIn,
  unsupported,
} from "./imported";

/**
 * The site's types of tile, from 1: our kind, how many there are, and our spot (unrotated) for each
 * of its positions, from 1. The site numbers single tiles from 1 in the same order.
 */
const TYPES: readonly (readonly [kind: string, count: number, spots: string])[] = [
  ["T", 1, "R2 C0 F5 F4"],
  ["S", 2, "R2 C0 F5 F4"],
  ["N", 3, "C0 F2"],
  ["M", 2, "C0 F2"],
  ["P", 3, "R1 C0 F2 F3"],
  ["O", 2, "R1 C0 F2 F3"],
  ["G", 1, "C1 F0 F4"],
  ["F", 2, "C1 F0 F4"],
  ["I", 2, "C0 C3 F2"],
  ["H", 3, "C0 C2 F2"],
  ["E", 5, "C0 F2"],
  ["K", 3, "R2 C0 F2 F5"],
  ["J", 3, "R1 C0 F2 F3"],
  ["L", 3, "R3 R1 R2 C0 F2 F5 F3"],
  ["D", 4, "R1 C0 F2 F3"],
  ["U", 8, "R1 - F3 F0"],
  ["V", 9, "R2 F0 F5"],
  ["W", 4, "R3 R1 R2 F0 F5 F3"],
  ["X", 1, "R3 R1 R2 R0 F0 F1 F3 F5"],
  ["B", 4, "M F0"],
  ["A", 2, "M R2 F0"],
  ["C", 1, "C0"],
  ["R", 3, "C0 F4"],
  ["Q", 1, "C0 F4"],
];
const BASE_TILES = 72;
/** The one kind that the site draws a quarter turn from ours. */
const TURNED_KIND = "U";
const SETS_OF_FIGURES = new Map<unknown, string>([
  ["big", "Inns & Cathedrals"],
  ["pig", "Traders & Builders"],
  ["builder", "Traders & Builders"],
  ["abbot", "The Abbot"],
]);

/** One entry of the log, and where it stands there. */
interface Notice {
  readonly type: unknown;
  readonly args: Loose;
  readonly field: string;
}

const isObject = (value: unknown): value is Loose => typeof value === "object" && value !== null;

export function isArenaLog(json: unknown): json is Loose {
  return isObject(json) && !("format" in json) && "status" in json && "data" in json;
}

function listNotices(log: Loose): Notice[] {
  const { data } = checkObject(log.data as Loose, "data");
  return checkArray(data as Loose[], "data.data").flatMap((packet, at) => {
    const list = `data.data[${at}].data`;
    const notices = checkArray(checkObject(packet, `data.data[${at}]`).data as Loose[], list);
    return notices.map((notice, index) => {
      const { type, args } = checkObject(notice, `${list}[${index}]`);
      return { type, args: isObject(args) ? args : {}, field: `${list}[${index}].args` };
    });
  });
}

/** The site writes a number as a number or as text, even under one key. */
function wholeAt({ args, field }: Omit<Notice, "type">, key: string, min?: number, max?: number) {
  const value = args[key];
  const number = typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value;
  const range = min === undefined || max === undefined ? {} : { min, max };
  // Adding zero turns -0 into 0.
  return checkInteger(number, `${field}.${key}`, range) + 0;
}

/** The log does not list its expansions, so they are known by what they bring into play. */
function refuseExpansions(notices: readonly Notice[]): void {
  const inLog = (what: string, field: string) =>
    unsupported(what, field, " in a Board Game Arena log; only the base game is");
  for (const { type, args, field } of notices) {
    if (type !== "playPartisan") continue;
    const { ptype = "normal", portal } = args;
    if (numberIn(portal) > 0) throw inLog("The Princess & the Dragon", `${field}.portal`);
    if (ptype === "normal") continue;
    throw inLog(SETS_OF_FIGURES.get(ptype) ?? `the figure ${show(ptype)}`, `${field}.ptype`);
  }
  for (const notice of notices) {
    const { type, field } = notice;
    if (type === "playTile" && wholeAt(notice, "type") > TYPES.length) {
      throw inLog(`an expansion's tile (type ${wholeAt(notice, "type")})`, `${field}.type`);
    }
    if (type === "deck_size" && numberIn(notice.args.deck_size) >= BASE_TILES) {
      throw inLog(`an expansion (its deck has over ${BASE_TILES} tiles)`, `${field}.deck_size`);
    }
  }
}

function readPlacement(notice: Notice): TileMove {
  const [tile] = TYPES[wholeAt(notice, "type", 1, TYPES.length) - 1]!;
  const rotation = (wholeAt(notice, "ori", 1, 4) - 1 + (tile === TURNED_KIND ? 1 : 0)) % 4;
  return { tile, x: wholeAt(notice, "x"), y: 0 - wholeAt(notice, "y"), rotation };
}

function readDiscard(notice: Notice): Discard {
  const kinds = TYPES.flatMap(([kind, count]) => Array<string>(count).fill(kind));
  return { discard: kinds[wholeAt(notice, "tile_id", 1, BASE_TILES) - 1]! };
}

function withMeeple(move: TileMove | Discard | undefined, notice: Notice): TileMove {
  const refuse = (why: string, field: string) =>
    new InputError("bad-log", `${field} ${why}`, { field });
  const isJustLaid = (laid: TileMove) =>
    laid.x === wholeAt(notice, "x") && laid.y === -wholeAt(notice, "y") && !laid.spot;
  if (!move || "discard" in move || !isJustLaid(move)) {
    throw refuse("puts a meeple elsewhere than on a tile that was just laid", notice.field);
  }
  const spots = TYPES.find(([kind]) => kind === move.tile)![2].split(" ");
  const spot = spots[wholeAt(notice, "pos", 1, spots.length) - 1];
  const { tile } = findTile(move.tile);
  const part = partsOf(tile).findIndex((each) => each.spot === spot);
  if (part < 0) throw refuse(`is no position on tile ${move.tile}`, `${notice.field}.pos`);
  return { ...move, spot: partsOf(rotated(tile, move.rotation))[part]!.spot };
}

/** Each player's row of the site's result, if the game has one. */
function readResult(notices: readonly Notice[]): Omit<Notice, "type">[] {
  const last = notices.findLast(({ type }) => type === "gameStateChange");
  const rows = (last?.args.args as Loose | undefined)?.result;
  if (!last || !Array.isArray(rows)) return [];
  return rows.map((row, at) => {
    const field = `${last.field}.args.result[${at}]`;
    return { args: checkObject(row, field), field };
  });
}

/** Names by the site's id, in the order of play. Those who had no turn are known by their clocks. */
function readPlayers(notices: readonly Notice[]): Map<number, unknown> {
  const players = new Map<number, unknown>();
  for (const notice of notices.filter(({ type }) => type === "playTile")) {
    players.set(wholeAt(notice, "player_id"), notice.args.player_name);
  }
  for (const row of readResult(notices)) players.set(wholeAt(row, "player"), row.args.name);
  const clocks = notices.map(({ args }) => (args.reflexion as Loose | undefined)?.total);
  for (const id of Object.keys(clocks.find(isObject) ?? {}).map(Number)) {
    if (id > 0 && !players.has(id)) players.set(id, undefined);
  }
  if (players.size >= 2 && players.size <= 6) return players;
  const reason = `this log shows ${plural(players.size, "player")}; expected a game of Carcassonne for 2 to 6`;
  throw new InputError("bad-log", reason);
}

function readMoves(notices: readonly Notice[], ids: readonly number[]) {
  const moves: (TileMove | Discard)[] = [];
  const logged: LoggedScores[] = [];
  const scores = ids.map(() => 0);
  let tileInHand: string | undefined;
  // A discard may be logged before the last placement has had its meeple and its points.
  const lastPlacement = () => moves.findLastIndex((move) => "tile" in move);
  const noteScores = () =>
    logged.push({ move: lastPlacement() + 1, final: false, scores: [...scores] });
  for (const notice of notices) {
    const { type, args } = notice;
    if (type === "playTile" || type === "cantPlay") {
      if (type === "playTile") noteScores();
      moves.push(type === "playTile" ? readPlacement(notice) : readDiscard(notice));
      tileInHand = undefined;
    } else if (type === "playPartisan") {
      moves[lastPlacement()] = withMeeple(moves[lastPlacement()], notice);
    } else if (type === "winPoints") {
      scores[seatOf(notice, "player_id", ids)] = wholeAt(notice, "score");
    } else if (type === "gameStateChange" && isObject(args.args) && "tile_type" in args.args) {
      tileInHand = TYPES[numberIn(args.args.tile_type) - 1]?.[0];
    }
  }
  // A log that is cut off may lack the points of its last move, unless another turn has begun.
  if (tileInHand) noteScores();
  return { moves, logged, tileInHand };
}

function seatOf(notice: Omit<Notice, "type">, key: string, ids: readonly number[]): number {
  const seat = ids.indexOf(wholeAt(notice, key));
  if (seat >= 0) return seat;
  const field = `${notice.field}.${key}`;
  throw new InputError("bad-log", `${field} is no player of this game`, { field });
}

export function readArenaLog(log: Loose): ImportedGame {
  const notices = listNotices(log);
  refuseExpansions(notices);
  const players = readPlayers(notices);
  const ids = [...players.keys()];
  const names = Array.from(players.values(), nameOf);
  const { moves, logged, tileInHand } = readMoves(notices, ids);
  const result = readResult(notices);
  const warnings: Warning[] = [];
  const quitter = result.find(({ args }) => numberIn(args.concede) > 0);
  if (quitter) {
    const message = `${names[seatOf(quitter, "player", ids)]} conceded, so the game is unfinished`;
    warnings.push({ code: "conceded", message });
  } else if (result.length > 0) {
    const scores = ids.map(() => 0);
    for (const row of result) scores[seatOf(row, "player", ids)] = wholeAt(row, "score");
    logged.push({ move: moves.length, final: true, scores });
  }
  const header = { format: "carcassonne-record", version: 1, players: ids.length } as const;
  const record = { ...header, sets: ["base" as const], names, moves };
  return { record: { ...record, ...(tileInHand && { tileInHand }) }, warnings, logged };
}
