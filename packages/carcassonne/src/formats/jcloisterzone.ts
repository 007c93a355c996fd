// A saved game of JCloisterZone 5 or FanCloisterZone: its setup, and the messages that its players sent.
import {
  checkArray,
  checkInteger,
  checkObject,
  checkOneOf,
  checkString,
  InputError,
  plural,
  show,
} from "@games/internal";
import { ABBOT } from "../sets/abbot";
import { SIDE_LETTERS, SIDES } from "../tiles/sides";
import type { FigureName, TileMove } from "../types";
import { type ImportedGame, type Loose, nameOf, numberIn, unsupported } from "./imported";
import { checkFigures, readSetup } from "./jcloisterzone-setup";
import { KINDS_BY_ID } from "./jcloisterzone-tiles";
import { refuseOldSave } from "./jcloisterzone-version";
import { restoreDiscards, warnOfDiscards } from "./lost-discards";

const ROTATIONS = ["R0", "R90", "R180", "R270"];
const HALVES = ["NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"];
const FEATURES = ["City", "Road", "Field", "Monastery", "Garden"] as const;
const FIGURES = ["small", "big", "abbot", "builder", "pig"] as const;
const CHOICES: readonly unknown[] = ["DEPLOY_MEEPLE", "RETURN_MEEPLE", "PASS"];

export function isCloisterSave(json: unknown): json is Loose {
  if (typeof json !== "object" || json === null || "format" in json) return false;
  return "appVersion" in json || "setup" in json;
}

function refuse(field: string, why: string): never {
  throw new InputError("bad-save", `${field} ${why}`, { field });
}

function readCell(position: unknown, field: string) {
  const [x, y] = checkArray(position as unknown[], field);
  // Adding zero turns -0 into 0.
  return { x: checkInteger(x, `${field}[0]`) + 0, y: 0 - checkInteger(y, `${field}[1]`) };
}

function readPlacement(payload: Loose, field: string, hasGardens: boolean): TileMove {
  const id = checkString(payload.tileId, `${field}.tileId`);
  if (!Object.hasOwn(KINDS_BY_ID, id)) throw unsupported(`the tile ${show(id)}`, `${field}.tileId`);
  const kind = KINDS_BY_ID[id]!;
  // Without the abbot a garden is only a picture.
  const isPlain = !hasGardens && kind in ABBOT.tiles;
  return {
    tile: isPlain ? ABBOT.replaces!(kind) : kind,
    ...readCell(payload.position, `${field}.position`),
    rotation: ROTATIONS.indexOf(checkOneOf(payload.rotation, `${field}.rotation`, ROTATIONS)),
  };
}

/** The sides of `NE` or `WE`; `_N` is every side but north. */
function sidesIn(location: string): number[] {
  if (!/^_?[NESW]+$/.test(location)) return [];
  return SIDES.filter(
    (side) => location.includes(SIDE_LETTERS[side]!) !== location.startsWith("_"),
  );
}

function readSpot(pointer: Loose, field: string): string {
  const feature = checkOneOf(pointer.feature, `${field}.feature`, FEATURES);
  const location = checkString(pointer.location, `${field}.location`);
  if (feature === "Monastery" || feature === "Garden") return feature[0]!;
  if (feature === "Field" && location === "I") return "FI";
  const places =
    feature === "Field"
      ? location.split(".", HALVES.length).map((half) => HALVES.indexOf(half))
      : sidesIn(location);
  if (places.length > 0 && !places.includes(-1)) return `${feature[0]}${Math.min(...places)}`;
  return refuse(`${field}.location`, `is ${show(location)}, which is no part of a tile`);
}

function withChoice(move: TileMove, type: unknown, payload: Loose, field: string): TileMove {
  if (type === "PASS") return move;
  if (type === "RETURN_MEEPLE") {
    if (payload.source === "ABBOT_RETURN") return { ...move, recall: true };
    throw unsupported(`figures that return by ${show(payload.source)}`, `${field}.source`);
  }
  const pointer = checkObject(payload.pointer as Loose, `${field}.pointer`);
  const { x, y } = readCell(pointer.position, `${field}.pointer.position`);
  if (x !== move.x || y !== move.y) refuse(`${field}.pointer`, "is not on the tile just laid");
  const [, name] = checkString(payload.meepleId, `${field}.meepleId`).split(".");
  const known = checkOneOf(name, `the figure in ${field}.meepleId`, FIGURES);
  const figure: FigureName | undefined = known === "small" ? undefined : known;
  return { ...move, spot: readSpot(pointer, `${field}.pointer`), ...(figure && { figure }) };
}

/** A move is a tile, perhaps a choice, and a commit. A save can stop anywhere in one. */
function readMoves(messages: readonly Loose[], hasGardens: boolean) {
  const moves: TileMove[] = [];
  let stage: "tile" | "choice" | "commit" = "tile";
  for (const [index, message] of messages.entries()) {
    const field = `replay[${index}]`;
    const { type } = checkObject(message, field);
    const payload = checkObject((message.payload ?? {}) as Loose, `${field}.payload`);
    if (type === "PLACE_TILE" && stage === "tile") {
      moves.push(readPlacement(payload, `${field}.payload`, hasGardens));
      stage = "choice";
    } else if (CHOICES.includes(type) && stage === "choice") {
      moves.push(withChoice(moves.pop()!, type, payload, `${field}.payload`));
      stage = "commit";
    } else if (type === "COMMIT" && stage !== "tile") {
      stage = "tile";
    } else {
      const expected = {
        tile: "PLACE_TILE",
        choice: `${CHOICES.join(", ")} or COMMIT`,
        commit: "COMMIT",
      };
      refuse(`${field}.type`, `is ${show(type)}; expected ${expected[stage]}`);
    }
  }
  return { moves, undecided: stage === "choice" ? moves.pop() : undefined };
}

export function readCloisterSave(save: Loose): ImportedGame {
  refuseOldSave(save);
  const setup = readSetup(checkObject(save.setup as Loose, "setup"));
  const { options, warnings } = setup;
  if (save.replay === undefined) {
    throw new InputError(
      "bad-save",
      "this save holds only a setup; expected a game with its moves",
    );
  }
  const names = checkArray(save.players as Loose[], "players").map((player, seat) =>
    nameOf(checkObject(player, `players[${seat}]`).name, seat),
  );
  if (names.length < 2 || names.length > 6)
    throw unsupported(plural(names.length, "player"), "players");
  const messages = checkArray(save.replay as Loose[], "replay");
  const { moves, undecided } = readMoves(messages, options.sets.includes("abbot"));
  warnings.push(
    ...checkFigures(
      setup,
      moves.map(({ figure }) => figure),
    ),
  );
  const header = { format: "carcassonne-record", version: 1, players: names.length } as const;
  const record = { ...header, ...options, names, moves };
  const restored = restoreDiscards(record, undecided?.tile);
  warnings.push(...warnOfDiscards(restored, "save"));
  if (undecided) {
    const message = `the save stops in the middle of a move, so ${undecided.tile} is back in hand`;
    warnings.push({ code: "half-move", message, move: restored.length + 1 });
  }
  const inHand = undecided && { tileInHand: undecided.tile };
  // A staged game has a deck of only so many tiles.
  const { endTurn } = checkObject((save.gameAnnotations ?? {}) as Loose, "gameAnnotations");
  const ended = numberIn(endTurn) === restored.length && { finished: true };
  return { record: { ...record, moves: restored, ...inHand, ...ended }, warnings, logged: [] };
}
