// GNU Backgammon's SGF. W is top.
import { InputError, show } from "@games/internal";
import { OFF, PLAYERS } from "../../rules/board";
import type { Dice, MatchWarning, Player } from "../../types";
import { checkOneMatch } from "../record/one-match";
import { checkPlayCount, type Entry, type MatchRecord, type SetUp } from "../record/record";
import { listedPlays, readSgfAnalysis } from "./analysis";
import { commentOf, first, playerOf, refuse } from "./node";
import { legsOf, MOST_STEPS, pointOf } from "./points";
import { LETTERS, readFigure, readPairs } from "./properties";
import { readResult, readRoot, readRules } from "./root";
import { readSgfGames, type SgfNode } from "./tree";

const ROLL = new RegExp(`^\\d\\d([a-y][a-xz]){0,${MOST_STEPS}}$`);
const MOST_POINTS = 30;
const SET_UP = ["AE", "AW", "AB", "PL", "DI", "CV", "CP", "CO"];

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

function statusOf(node: SgfNode): string | undefined {
  return readPairs(node, "NX").get("status");
}

/** `move` is a cube action, or the dice and the steps. A roll that was not played has only dice. */
function readMove(
  node: SgfNode,
  player: Player,
  move: string,
  isMatch: boolean,
  warnings: MatchWarning[],
): Entry[] {
  const { line } = node;
  const comment = commentOf(node, "C");
  const analysis = readSgfAnalysis(node, player, isMatch, warnings);
  if (move === "double" || move === "take" || move === "drop") {
    return [{ type: move, player, line, analysis, comment }];
  }
  const dice = readDice(move);
  if (!dice || !ROLL.test(move)) {
    const message = `cannot read ${show(move)}, so it is left out`;
    warnings.push({ code: "bad-play", line, message });
    return [];
  }
  const legs = node.properties.has(LETTERS[player]) ? legsOf(move.slice(2), player) : null;
  const value = readFigure(first(node, "LU"));
  const luck = value === undefined ? undefined : { value, isChance: false };
  return [
    {
      type: "roll",
      player,
      line,
      dice,
      legs,
      isIllegal: statusOf(node) === "illegal",
      luck,
      analysis,
      comment,
    },
  ];
}

function readNode(node: SgfNode, isMatch: boolean, warnings: MatchWarning[]): Entry[] {
  const roller = statusOf(node) === "unplayed" && playerOf(first(node, "PL"));
  if (roller) return readMove(node, roller, first(node, "DI") ?? "", isMatch, warnings);
  const moves = PLAYERS.flatMap((player) => {
    const move = first(node, LETTERS[player])?.toLowerCase();
    return move === undefined ? [] : readMove(node, player, move, isMatch, warnings);
  });
  return SET_UP.some((name) => node.properties.has(name)) ? [readSetUp(node), ...moves] : moves;
}

export function readSgf(text: string): MatchRecord {
  const warnings: MatchWarning[] = [];
  const trees = readSgfGames(text, warnings);
  const root = trees[0]?.[0];
  if (!root) throw new InputError("bad-match", "the SGF file has no games");
  checkPlayCount(trees.flat().reduce((sum, node) => sum + listedPlays(node).length, 0));
  const { length = 0, tags } = readRoot(root);
  const games = trees.map((nodes) => ({
    ...readRoot(nodes[0]!),
    entries: [
      ...nodes.flatMap((node) => readNode(node, length > 0, warnings)),
      ...readResult(nodes[0]!),
    ],
  }));
  checkOneMatch(games);
  return { games, length, tags, comment: commentOf(root, "GC"), rules: readRules(root), warnings };
}
