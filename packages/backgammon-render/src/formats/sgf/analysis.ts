// The analysis in GNU Backgammon's SGF: the plays in A, and the cube in DA. Each value is a list of
// words, which starts with E for an evaluation or X for a rollout.
import { cleanName, show } from "@games/internal";
import type { Chances, MatchWarning, Player } from "../../types";
import type { WrittenAnalysis, WrittenPlay } from "../record/record";
import { legsOf } from "./points";
import { readFigure, readPairs } from "./properties";
import type { SgfNode } from "./tree";

/** Five chances, the cubeless equity and the cubeful value. */
const OUTPUTS = 7;
const CHANCES = 5;
const PLAY = /^((?:[a-y][a-xz]){0,4}) ?([EX]) (?:ver \d+ )?(.*)/s;
const CUBE = /^([EX]) (?:ver \d+ )?(.*)/s;

function numbersAt(words: readonly string[], start: number, count: number): number[] | undefined {
  const numbers = words.slice(start, start + count).map((word) => Number(word || Number.NaN));
  return start >= 0 && numbers.length === count && numbers.every(Number.isFinite)
    ? numbers
    : undefined;
}

function outputsAfter(words: readonly string[], label: string): number[] | undefined {
  const at = words.indexOf("Output", words.indexOf(label));
  return at < 0 ? undefined : numbersAt(words, at + 1, OUTPUTS);
}

function chancesOf(outputs: readonly number[]): Chances {
  const [win = 0, winGammon = 0, winBackgammon = 0, loseGammon = 0, loseBackgammon = 0] = outputs;
  return { win, winGammon, winBackgammon, loseGammon, loseBackgammon };
}

/** `2C` is two plies, cubeful. */
function levelOf(kind: string | undefined, word = ""): string | undefined {
  if (kind === "X") return "Rollout";
  return /^\dC?$/.test(word) ? `${word[0]}-ply` : undefined;
}

function readCandidate(value: string, player: Player, played: boolean): WrittenPlay | undefined {
  const [, letters = "", kind, rest = ""] = PLAY.exec(value) ?? [];
  const words = rest.split(/\s+/);
  const outputs = kind === "X" ? outputsAfter(words, "Trials") : numbersAt(words, 0, CHANCES);
  const equity = numbersAt(words, kind === "X" ? 1 : CHANCES, 1)?.[0];
  if (!outputs || equity === undefined) return undefined;
  const level = levelOf(kind, words[CHANCES + 1]);
  return { legs: legsOf(letters, player), equity, chances: chancesOf(outputs), level, played };
}

function readCube(value: string): Pick<WrittenAnalysis, "cube" | "chances" | "level"> | undefined {
  const [, kind, rest = ""] = CUBE.exec(value) ?? [];
  const words = rest.trim().split(/\s+/);
  const [noDouble, take] =
    kind === "X"
      ? ["NoDouble", "DoubleTake"].map((label) => outputsAfter(words, label))
      : [2, 1].map((groups) => numbersAt(words, words.length - groups * OUTPUTS, OUTPUTS));
  if (!noDouble || !take) return undefined;
  const cube = { noDouble: noDouble.at(-1)!, doubleTake: take.at(-1)!, doublePass: 1 };
  return { cube, chances: chancesOf(noDouble), level: levelOf(kind, words[0]) };
}

/** The index of the play that was made, and then each play. */
export function listedPlays({ properties }: SgfNode): string[] {
  return properties.get("A") ?? properties.get("AX") ?? [];
}

/** Adds what only our own properties hold. */
function withNotes(analysis: WrittenAnalysis, node: SgfNode): WrittenAnalysis {
  const notes = readPairs(node, "NX");
  const levels = node.properties.get("LX");
  const lossOf = (key: string) => {
    const loss = readFigure(notes.get(key));
    return loss && Math.abs(loss);
  };
  const named = (level: string | undefined) => level && cleanName(level);
  const noChances = notes.has("chances") && { chances: undefined };
  return {
    ...analysis,
    ...noChances,
    plays: analysis.plays.map((play, rank) => ({
      ...play,
      ...noChances,
      level: named(levels?.[rank]) ?? play.level,
    })),
    level: named(notes.get("level")) ?? analysis.level,
    error: lossOf("error"),
    cubeError: lossOf("cubeError"),
    forced: notes.has("forced") ? notes.get("forced") === "1" : undefined,
  };
}

export function readSgfAnalysis(
  node: SgfNode,
  player: Player,
  isMatch: boolean,
  warnings: MatchWarning[],
): WrittenAnalysis | undefined {
  const { line, properties } = node;
  const [playedIndex, ...candidates] = listedPlays(node);
  const [cubeValue] = properties.get("DA") ?? properties.get("DX") ?? [];
  if (candidates.length === 0 && !cubeValue) return undefined;
  const plays = candidates.map((value, index) =>
    readCandidate(value, player, String(index) === playedIndex),
  );
  const cube = cubeValue ? readCube(cubeValue) : {};
  if (cube && plays.every((play) => play !== undefined)) {
    const inMatchChances = { plays: false, cube: isMatch && properties.has("DA") };
    return withNotes({ plays, ...cube, inMatchChances }, node);
  }
  const unread = cube ? candidates[plays.indexOf(undefined)] : cubeValue;
  const message = `cannot read the analysis ${show(unread)}, so the action has none`;
  warnings.push({ code: "bad-analysis", line, message });
  return undefined;
}
