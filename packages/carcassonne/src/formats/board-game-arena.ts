// A game's log from Board Game Arena. Only the site's numbers for the base game are known.
import { checkObject, InputError, plural, show } from "@games/internal";
import type { Discard, GameRecord, TileMove } from "../types";
import {
  type Entry,
  isObject,
  listNotices,
  listPlayers,
  type Notice,
  wholeAt,
} from "./arena-notices";
import { BASE_TILES, kindOfTile, kindOfType, placementAt, spotAt, TYPE_COUNT } from "./arena-tiles";
import {
  type ImportedGame,
  type LoggedScores,
  type Loose,
  nameOf,
  numberIn,
  unsupported,
} from "./imported";

const SETS_OF_FIGURES = new Map<unknown, string>([
  ["big", "Inns & Cathedrals"],
  ["pig", "Traders & Builders"],
  ["builder", "Traders & Builders"],
  ["abbot", "The Abbot"],
]);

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
    if (type === "playTile" && wholeAt(notice, "type") > TYPE_COUNT) {
      throw inLog(`an expansion's tile (type ${wholeAt(notice, "type")})`, `${field}.type`);
    }
    if (type === "deck_size" && numberIn(notice.args.deck_size) >= BASE_TILES) {
      throw inLog(`an expansion (its deck has over ${BASE_TILES} tiles)`, `${field}.deck_size`);
    }
  }
}

function readPlacement(notice: Notice): TileMove {
  const tile = kindOfType(wholeAt(notice, "type", 1, TYPE_COUNT))!;
  return placementAt(
    tile,
    wholeAt(notice, "x"),
    wholeAt(notice, "y"),
    wholeAt(notice, "ori", 1, 4),
  );
}

function readDiscard(notice: Notice): Discard {
  return { discard: kindOfTile(wholeAt(notice, "tile_id", 1, BASE_TILES))! };
}

function withMeeple(move: TileMove | Discard | undefined, notice: Notice): TileMove {
  const refuse = (why: string, field: string) =>
    new InputError("bad-log", `${field} ${why}`, { field });
  const isJustLaid = (laid: TileMove) =>
    laid.x === wholeAt(notice, "x") && laid.y === -wholeAt(notice, "y") && !laid.spot;
  if (!move || "discard" in move || !isJustLaid(move)) {
    throw refuse("puts a meeple elsewhere than on a tile that was just laid", notice.field);
  }
  const spot = spotAt(move, wholeAt(notice, "pos"));
  if (!spot) throw refuse(`is no position on tile ${move.tile}`, `${notice.field}.pos`);
  return { ...move, spot };
}

/** Each player's row of the site's result, if the game has one. */
function readResult(notices: readonly Notice[]): Entry[] {
  const last = notices.findLast(({ type }) => type === "gameStateChange");
  const rows = (last?.args.args as Loose | undefined)?.result;
  if (!last || !Array.isArray(rows)) return [];
  return rows.map((row, at) => {
    const field = `${last.field}.args.result[${at}]`;
    return { args: checkObject(row, field), field };
  });
}

/** Names by the site's id, in the order of play. Those who had no turn are known by a list or by their clocks. */
function readPlayers(notices: readonly Notice[], listed: readonly Entry[]): Map<number, unknown> {
  const players = new Map<number, unknown>();
  for (const notice of notices.filter(({ type }) => type === "playTile")) {
    players.set(wholeAt(notice, "player_id"), notice.args.player_name);
  }
  for (const row of listed) {
    const id = wholeAt(row, "id");
    players.set(id, players.get(id) ?? row.args.name);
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
      tileInHand = kindOfType(numberIn(args.args.tile_type));
    }
  }
  // A log that is cut off may lack the points of its last move, unless another turn has begun.
  if (tileInHand) noteScores();
  return { moves, logged, tileInHand };
}

function seatOf(notice: Entry, key: string, ids: readonly number[]): number {
  const seat = ids.indexOf(wholeAt(notice, key));
  if (seat >= 0) return seat;
  const field = `${notice.field}.${key}`;
  throw new InputError("bad-log", `${field} is no player of this game`, { field });
}

/** The seat of the player who conceded, where the log tells it. */
function findQuitter(notices: readonly Notice[], ids: readonly number[], names: readonly string[]) {
  const rows = readResult(notices).filter(({ args }) => numberIn(args.concede) > 0);
  if (rows.length === 1) return seatOf(rows[0]!, "player", ids);
  const notice = notices.find(({ type }) => type === "playerConcedeGame");
  if (!notice) return undefined;
  if ("player_id" in notice.args) return seatOf(notice, "player_id", ids);
  const seat = names.indexOf(notice.args.player_name as string);
  return seat < 0 ? undefined : seat;
}

function withConcession(record: GameRecord, player: number): Omit<ImportedGame, "logged"> {
  const afterMove = record.moves.length;
  const left = BASE_TILES - 1 - afterMove;
  const when =
    left > 0
      ? `with ${plural(left, "tile")} left`
      : "after the last tile, so the result here is that of the board";
  const message = `the log says that ${record.names![player]} conceded ${when}`;
  const warnings = [{ code: "conceded", message }];
  return {
    record: left > 0 ? { ...record, resignations: [{ player, afterMove }] } : record,
    warnings,
  };
}

export function readArenaLog(log: Loose): ImportedGame {
  const notices = listNotices(log);
  refuseExpansions(notices);
  const players = readPlayers(notices, listPlayers(log));
  const ids = [...players.keys()];
  const names = Array.from(players.values(), nameOf);
  const { moves, logged, tileInHand } = readMoves(notices, ids);
  const header = { format: "carcassonne-record", version: 1, players: ids.length } as const;
  const inHand = tileInHand && { tileInHand };
  const record = { ...header, sets: ["base" as const], names, moves, ...inHand };
  const quitter = findQuitter(notices, ids, names);
  if (quitter !== undefined) return { ...withConcession(record, quitter), logged };
  const result = readResult(notices);
  if (result.length > 0) {
    const scores = ids.map(() => 0);
    for (const row of result) scores[seatOf(row, "player", ids)] = wholeAt(row, "score");
    logged.push({ move: moves.length, final: true, scores });
  }
  return { record, warnings: [], logged };
}
