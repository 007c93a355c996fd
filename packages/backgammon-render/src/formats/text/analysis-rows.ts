// The rows of a printed analysis, as eXtreme Gammon, GNU Backgammon and BGBlitz write them. They are
// told apart by their shape, since languages mix within one text.
import { cleanText, InputError } from "@games/internal";
import { readPlay } from "../../position/notation";
import type { Chances } from "../../types";
import { atLine, type WrittenAnalysis, type WrittenPlay } from "../record/record";
import { type CubeRow, cubeOf, readCubeRow, VERDICT, verdictOf } from "./cube-rows";
import { figure } from "./figure";

const LONGEST_ROW = 300;
/** `* 2. rest`, where the star marks the play made, and a rank may be unknown. */
const RANKED = /^(\*)? ?(?:\d+\.|\?\?+\.?) (.*)/;
export const FIRST_RANK = /^\*? *1\. /;
/** `3-ply 24/18 13/9 eq:-0.491 (-0.065)`, or with `MWC: 44.95%` or `MWC: 0.4495`. */
const PLAY_THEN_EQUITY =
  /^(.*?) ?(?:[eé]q\.?|(MWC)) ?: ?([+-]?\d+[.,]\d+)( ?%)?(?: ?\( ?([+-]?\d+[.,]\d+) ?%?\))?/i;
/** BGBlitz's `0.111 mwp / -0.545 (-0.053) 19/18, 3/1`. */
const EQUITY_THEN_PLAY =
  /^(?:\d[.,]\d+ mwp \/ )?([+-]?\d+[.,]\d+) (?:\( ?([+-]?\d+[.,]\d+)\) )?((?:bar|\d+)[/-].*)/i;
const PLAY_START = /(?<!\S)(?:bar|\d\d?)\/|can(?:not|'t) move/i;
const CUBE_LEVEL = /^(?:Analy[sz]\S+ (?:in|avec) (.{1,30})$|(\S+) cubeless (?:equity|(MWC)))/i;
/** `0.535 0.168 0.012 - 0.465 0.131 0.005`, or the same in percent. */
const SIX_CHANCES = /^((?:\d+[.,]\d+%? ){3})- ((?:\d+[.,]\d+%?(?: |$)){3})/;
/** One player's line in eXtreme Gammon: `25.45% (G:0.00% B:0.00%)`. */
const THREE_CHANCES = /(\d+[.,]\d+) ?% \(G: ?(\d+[.,]\d+) ?% B: ?(\d+[.,]\d+) ?%\)/;
/** One player's line in BGBlitz: `Red 54.1 17.5 0.2`. */
const NAMED_CHANCES = /^(\D.*) (\d+[.,]\d) (\d+[.,]\d) (\d+[.,]\d)$/;

/** An analysis as printed, and which lines of the text hold it. */
export interface PrintedAnalysis {
  readonly analysis: WrittenAnalysis;
  /** The line of each play. */
  readonly lines: readonly number[];
  /** The index after its last row. */
  readonly end: number;
}

interface Row extends WrittenPlay {
  readonly isChance: boolean;
}

function refuseSecond(): never {
  throw new InputError("several-positions", "a second analysis starts here; give one at a time");
}

/** From each player's wins, gammons and backgammons. */
function chancesOf(own: readonly number[], other: readonly number[]): Chances {
  const [win = 0, winGammon = 0, winBackgammon = 0] = own;
  return { win, winGammon, winBackgammon, loseGammon: other[1]!, loseBackgammon: other[2]! };
}

function levelOf(words: string): string {
  return cleanText(words)
    .replace(/^Cube(ful|less) |[¹²³⁰⁴-⁹]/g, "")
    .trim();
}

function tidy(line: string): string {
  return line.trim().replace(/\s+/g, " ");
}

export function isPlayRow(text: string): boolean {
  return text.length <= LONGEST_ROW && PLAY_THEN_EQUITY.test(text);
}

/** Whether a line gives the equity of a play or of a cube action. */
export function isEquityRow(line: string): boolean {
  if (line.length > LONGEST_ROW || !/\d[.,]\d/.test(line)) return false;
  const text = tidy(line);
  const rest = RANKED.exec(text)?.[2] ?? "";
  return PLAY_THEN_EQUITY.test(rest) || EQUITY_THEN_PLAY.test(rest) || Boolean(readCubeRow(text));
}

function readPlayRow(text: string): Row | undefined {
  const [, star, rest = ""] = RANKED.exec(text) ?? [];
  const played = star !== undefined;
  const lossOf = (written: string | undefined) =>
    written === undefined ? undefined : -figure(written, false);
  const blitz = EQUITY_THEN_PLAY.exec(rest);
  if (blitz) {
    const [, equity, loss, play] = blitz;
    return {
      legs: readPlay(play!),
      equity: figure(equity!, false),
      loss: lossOf(loss),
      played,
      isChance: false,
    };
  }
  const [, words, mwc, equity, percent, loss] = PLAY_THEN_EQUITY.exec(rest) ?? [];
  if (words === undefined) return undefined;
  const start = PLAY_START.exec(words)?.index ?? words.length;
  return {
    legs: readPlay(words.slice(start)),
    equity: figure(equity!, percent),
    loss: percent || mwc ? undefined : lossOf(loss),
    level: levelOf(words.slice(0, start)),
    played,
    isChance: Boolean(percent || mwc),
  };
}

/** Gathers an analysis from the lines that it is fed. */
class RowReader {
  readonly plays: Row[] = [];
  readonly cubeRows: CubeRow[] = [];
  verdict = "";
  cubeIsChance = false;
  chances: Chances | undefined;
  level: string | undefined;
  /** The first of two lines of chances. */
  private waiting: { name: string | undefined; figures: number[] } | undefined;
  /** Whether the chances that come next are those of the last play, and not the cube's. */
  private isUnderPlay = false;
  private readonly moversName: string;

  constructor(moversName: string) {
    this.moversName = moversName;
  }

  /** Returns whether the line is a row of the analysis. */
  add(text: string): boolean {
    const play = readPlayRow(text);
    if (play && this.plays.length > 0 && FIRST_RANK.test(text)) refuseSecond();
    if (play) this.plays.push(play);
    // The level stands above the figures. Below them, the same words are the author's.
    const level = this.cubeRows.length === 0 ? CUBE_LEVEL.exec(text) : null;
    if (level) this.level ??= levelOf(level[1] ?? level[2]!);
    if (VERDICT.test(text)) this.verdict ||= text;
    if (level?.[3]) this.cubeIsChance = true;
    if (play || level) this.isUnderPlay = play !== undefined;
    return Boolean(play) || this.addCubeRow(text) || this.addChances(text);
  }

  private addCubeRow(text: string): boolean {
    const row = readCubeRow(text);
    if (!row) return false;
    if (this.cubeRows.some(({ outcome }) => outcome === row.outcome)) refuseSecond();
    this.cubeRows.push(row);
    this.cubeIsChance ||= row.isPercent;
    return true;
  }

  private addChances(text: string): boolean {
    const six = SIX_CHANCES.exec(text);
    if (six) {
      const words = `${six[1]}${six[2]}`.trim().split(" ");
      // The two players' wins add up to 1, or to 100.
      const isPercent = figure(words[0]!, false) + figure(words[3]!, false) > 2;
      const figures = words.map((word) => figure(word, isPercent));
      this.setChances(chancesOf(figures.slice(0, 3), figures.slice(3)));
      return true;
    }
    const named = NAMED_CHANCES.exec(text);
    const figures = (named?.slice(2) ?? THREE_CHANCES.exec(text)?.slice(1))?.map((word) =>
      figure(word, true),
    );
    if (!figures) return false;
    const first = this.waiting;
    this.waiting = first ? undefined : { name: named?.[1], figures };
    // eXtreme Gammon has the mover first, and BGBlitz names the players.
    const isMoverFirst = first?.name === undefined || first.name === this.moversName;
    if (first)
      this.setChances(
        isMoverFirst ? chancesOf(first.figures, figures) : chancesOf(figures, first.figures),
      );
    return true;
  }

  private setChances(chances: Chances): void {
    if (this.isUnderPlay) this.plays.at(-1)!.chances ??= chances;
    else this.chances ??= chances;
  }
}

/** The analysis in some lines, of which the first has the number `firstLine`. */
export function readAnalysisRows(
  lines: readonly string[],
  firstLine: number,
  moversName: string,
): PrintedAnalysis | undefined {
  const found = new RowReader(moversName);
  const playLines: number[] = [];
  let end = 0;
  lines.forEach((raw, index) => {
    if (raw.length > LONGEST_ROW || raw === "") return;
    const line = firstLine + index;
    if (atLine(line, () => found.add(tidy(raw)))) end = index + 1;
    if (found.plays.length > playLines.length) playLines.push(line);
  });
  const { plays, cubeRows, chances, level } = found;
  const cube = cubeRows.length > 0 ? cubeOf(cubeRows, firstLine + end - 1) : undefined;
  if (plays.length === 0 && !cube) return undefined;
  const inMatchChances = {
    plays: plays.some(({ isChance }) => isChance),
    cube: found.cubeIsChance,
  };
  const verdict = cube && verdictOf(cubeRows, found.verdict);
  const analysis = { plays, cube, verdict, chances, level, inMatchChances };
  return { analysis, lines: playLines, end };
}
