// What the first node of a game says of it and of its match.
import { cleanName } from "@games/internal";
import { PLAYERS } from "../../rules/board";
import type { JudgedResignation } from "../../types";
import type { HeadedGame } from "../record/one-match";
import { cubeLimitOf, type MatchRecord, openingOf, type Win } from "../record/record";
import { TAG_NAME } from "../record/tags";
import { commentOf, first, playerOf, refuse } from "./node";
import { readFigure, readPairs, TAGS } from "./properties";
import type { SgfNode } from "./tree";

/** A number from `MI[length:7][ws:0][bs:0]`. */
function matchInfo(root: SgfNode, key: string): number | undefined {
  const value = root.properties.get("MI")?.find((pair) => pair.toLowerCase().startsWith(`${key}:`));
  if (value === undefined) return undefined;
  const digits = /^\w+: *(\d{1,9}) *$/.exec(value)?.[1];
  return digits ? Number(digits) : refuse(root, "MI", value, `${key}: and a whole number`);
}

function rulesNamed(root: SgfNode): string[] {
  return (first(root, "RU") ?? "").toLowerCase().split(":");
}

export function readRules(root: SgfNode): MatchRecord["rules"] {
  const rules = rulesNamed(root);
  return {
    crawford: rules.includes("crawford"),
    jacoby: rules.includes("jacoby"),
    beavers: rules.includes("beavers"),
    cubeLimit: cubeLimitOf(rules.find((rule) => rule.startsWith("cubelimit="))?.split("=")[1]),
    opening: openingOf(rules.find((rule) => rule.includes("gammon")) ?? "", root.line),
  };
}

export function readResult(root: SgfNode): Win[] {
  const [, letter, won] = /^([WB])\+(\d{1,9})?/i.exec(first(root, "RE") ?? "") ?? [];
  const points = /^\d{1,9}$/.exec(readPairs(root, "NX").get("points") ?? "")?.[0] ?? won;
  const player = playerOf(letter);
  return player
    ? [{ type: "win", player, line: root.line, points: Number(points) || undefined }]
    : [];
}

function readResignation(root: SgfNode): JudgedResignation | undefined {
  const notes = readPairs(root, "NX");
  const player = PLAYERS.find((seat) => seat === notes.get("player"));
  const level = [1, 2, 3].find((points) => String(points) === notes.get("level"));
  const [playOn, resign] = [readFigure(notes.get("playOn")), readFigure(notes.get("resign"))];
  const isWhole = player && level && playOn !== undefined && resign !== undefined;
  return isWhole ? { player, level, playOn, resign } : undefined;
}

export function readRoot(root: SgfNode): Omit<HeadedGame, "entries"> {
  if (first(root, "GM") !== "6") refuse(root, "GM", first(root, "GM"), "6, which is backgammon");
  const name = (property: string) => cleanName(first(root, property) ?? "").trim();
  const [top, bottom] = [matchInfo(root, "ws"), matchInfo(root, "bs")];
  const gamesBefore = readPairs(root, "MI").get("game") ?? "";
  const tags = Object.entries(TAGS).map(([key, tag]) => [tag, first(root, key) ?? ""] as const);
  return {
    line: root.line,
    number: /^\d{1,9}$/.test(gamesBefore) ? Number(gamesBefore) + 1 : undefined,
    length: matchInfo(root, "length"),
    tags: [...tags, ...[...readPairs(root, "TX")].filter(([tag]) => TAG_NAME.test(tag))],
    players: { top: name("PW"), bottom: name("PB") },
    score: top === undefined || bottom === undefined ? undefined : { top, bottom },
    crawford: rulesNamed(root).includes("crawfordgame"),
    resignation: readResignation(root),
    comment: commentOf(root, "C"),
  };
}
