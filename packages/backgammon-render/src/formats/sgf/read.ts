// GNU Backgammon's SGF. W is top.
import { cleanName, InputError, show } from "@games/internal";
import { OFF, PLAYERS } from "../../rules/board";
import type { Dice, MatchWarning, Player } from "../../types";
import { checkOneMatch, type HeadedGame } from "../record/one-match";
import {
  checkPlayCount,
  cleanComment,
  type Entry,
  type MatchRecord,
  openingOf,
  type Roll,
  type SetUp,
} from "../record/record";
import { readSgfAnalysis } from "./analysis";
import { legsOf, pointOf } from "./points";
import { readSgfGames, type SgfNode } from "./tree";

const LETTERS = { top: "W", bottom: "B" } as const;
const TAGS = { EV: "Event", DT: "EventDate", PC: "Site", RO: "Round", AN: "Transcriber" };
const MOST_POINTS = 30;
const MOST_LUCK = 1000;
const SET_UP = ["AE", "AW", "AB", "PL", "DI", "CV", "CP", "CO"];

function first(node: SgfNode, property: string): string | undefined {
  return node.properties.get(property)?.[0]?.trim();
}

function commentOf(node: SgfNode, property: string): string | undefined {
  const text = first(node, property);
  return text && cleanComment(text);
}

function refuse({ line }: SgfNode, property: string, value: unknown, expected: string): never {
  const came = value === undefined ? "missing" : show(value);
  throw new InputError("bad-match", `${property} is ${came}; expected ${expected}`, { line });
}

function playerOf(letter: string | undefined): Player | undefined {
  return PLAYERS.find((player) => LETTERS[player] === letter?.toUpperCase());
}

function readDice(text: string | undefined): Dice | undefined {
  return text && /^[1-6]{2}/.test(text) ? [Number(text[0]), Number(text[1])] : undefined;
}

/** A list of points, where `a:y` is a range. */
function readPoints(node: SgfNode, property: string, player: Player): number[] {
  const letters = "abcdefghijklmnopqrstuvwxyz";
  const values = node.properties.get(property) ?? [];
  if (values.length > MOST_POINTS) refuse(node, property, values, `at most ${MOST_POINTS} points`);
  return values.flatMap((value) => {
    const [, from, to = from] =
      /^([a-z])(?::([a-z]))?$/.exec(value) ?? refuse(node, property, value, "a point from a to y");
    const run = letters.slice(letters.indexOf(from!), letters.indexOf(to!) + 1);
    return [...run].map((letter) => pointOf(letter, player)).filter((point) => point !== OFF);
  });
}

function readSetUp(node: SgfNode): SetUp {
  const value = first(node, "CV");
  const owner = first(node, "CP") ?? first(node, "CO");
  return {
    type: "set-up",
    line: node.line,
    clear: readPoints(node, "AE", "top"),
    add: { top: readPoints(node, "AW", "top"), bottom: readPoints(node, "AB", "bottom") },
    turn: playerOf(first(node, "PL")),
    dice: readDice(first(node, "DI")),
    cube: {
      ...(value !== undefined && { value: Number(value) }),
      ...(owner !== undefined && { owner: playerOf(owner) ?? null }),
    },
  };
}

function readLuck(node: SgfNode): Roll["luck"] {
  // GNU Backgammon may write "-inf" for a roll whose luck it has not worked out.
  const value = Number(first(node, "LU") || Number.NaN);
  return Math.abs(value) < MOST_LUCK ? { value, isChance: false } : undefined;
}

function readMove(
  node: SgfNode,
  player: Player,
  isMatch: boolean,
  warnings: MatchWarning[],
): Entry[] {
  const { line } = node;
  const move = first(node, LETTERS[player])?.toLowerCase();
  if (move === undefined) return [];
  const comment = commentOf(node, "C");
  const analysis = readSgfAnalysis(node, player, isMatch, warnings);
  if (move === "double" || move === "take" || move === "drop") {
    return [{ type: move, player, line, analysis, comment }];
  }
  const dice = readDice(move);
  if (!dice || !/^\d\d([a-y][a-xz]){0,8}$/.test(move)) {
    warnings.push({
      code: "bad-play",
      line,
      message: `cannot read ${show(move)}, so it is left out`,
    });
    return [];
  }
  return [
    {
      type: "roll",
      player,
      line,
      dice,
      legs: legsOf(move.slice(2), player),
      luck: readLuck(node),
      analysis,
      comment,
    },
  ];
}

/** A number from `MI[length:7][ws:0][bs:0]`. */
function matchInfo(root: SgfNode, key: string): number | undefined {
  const value = root.properties.get("MI")?.find((pair) => pair.toLowerCase().startsWith(`${key}:`));
  if (value === undefined) return undefined;
  const digits = /^\w+: *(\d{1,9}) *$/.exec(value)?.[1];
  return digits ? Number(digits) : refuse(root, "MI", value, `${key}: and a whole number`);
}

function rulesOf(root: SgfNode): string[] {
  return (first(root, "RU") ?? "").toLowerCase().split(":");
}

function readGame(
  nodes: readonly SgfNode[],
  isMatch: boolean,
  warnings: MatchWarning[],
): HeadedGame {
  const root = nodes[0]!;
  if (first(root, "GM") !== "6") refuse(root, "GM", first(root, "GM"), "6, which is backgammon");
  const entries = nodes.flatMap((node): Entry[] => [
    ...(SET_UP.some((property) => node.properties.has(property)) ? [readSetUp(node)] : []),
    ...PLAYERS.flatMap((player) => readMove(node, player, isMatch, warnings)),
  ]);
  const [, letter, points] = /^([WB])\+(\d{1,9})?/i.exec(first(root, "RE") ?? "") ?? [];
  const winner = playerOf(letter);
  const { line } = root;
  if (winner)
    entries.push({ type: "win", player: winner, line, points: Number(points) || undefined });
  const name = (property: string) => cleanName(first(root, property) ?? "").trim();
  const [top, bottom] = [matchInfo(root, "ws"), matchInfo(root, "bs")];
  const before = matchInfo(root, "game");
  return {
    line,
    number: before === undefined ? undefined : before + 1,
    length: matchInfo(root, "length"),
    tags: Object.entries(TAGS).map(([property, tag]) => [tag, first(root, property) ?? ""]),
    players: { top: name("PW"), bottom: name("PB") },
    score: top === undefined || bottom === undefined ? undefined : { top, bottom },
    crawford: rulesOf(root).includes("crawfordgame"),
    comment: commentOf(root, "C"),
    entries,
  };
}

export function readSgf(text: string): MatchRecord {
  const warnings: MatchWarning[] = [];
  const trees = readSgfGames(text, warnings);
  const root = trees[0]?.[0];
  if (!root) throw new InputError("bad-match", "the SGF file has no games");
  checkPlayCount(
    trees.flat().reduce((sum, { properties }) => sum + (properties.get("A")?.length ?? 0), 0),
  );
  const rules = rulesOf(root);
  const length = matchInfo(root, "length") ?? 0;
  const games = trees.map((nodes) => readGame(nodes, length > 0, warnings));
  checkOneMatch(games);
  return {
    games,
    length,
    tags: games[0]!.tags,
    comment: commentOf(root, "GC"),
    rules: {
      crawford: rules.includes("crawford"),
      jacoby: rules.includes("jacoby"),
      beavers: false,
      opening: openingOf(rules.find((rule) => rule.includes("gammon")) ?? "", root.line),
    },
    warnings,
  };
}
