// An action's analysis, luck and marks, as the properties of its node.
import { chanceAfter, equityScale } from "../../analysis/match-equity";
import { stepsToDraw } from "../../position/plays";
import { opponentOf } from "../../rules/board";
import type { Action, Analysis, AnalyzedPlay, Chances, MoveAction, Position } from "../../types";
import { lettersOf } from "./points";
import { LETTERS, pairs, property } from "./properties";

/** A roll may have hundreds of plays, and each takes 90 bytes. */
const PLAYS_KEPT = 10;
const PLIES = /^([0-7])-ply$/;
/** For rollouts and books, so that GNU Backgammon does not put its own two plies in their place. */
const DEEP = 4;
/** Where GNU Backgammon starts to mark a loss, and luck. */
const LOSSES = { doubtful: 0.03, bad: 0.06, veryBad: 0.12 };
const LUCK = { some: 0.3, great: 0.6 };
const NO_CHANCES = { win: 0, winGammon: 0, winBackgammon: 0, loseGammon: 0, loseBackgammon: 0 };

function pliesOf(level: string | undefined): string {
  return `${level ? (PLIES.exec(level)?.[1] ?? DEEP) : 0}C`;
}

function chancesText(chances: Chances = NO_CHANCES): string {
  const { win, winGammon, winBackgammon, loseGammon, loseBackgammon } = chances;
  return [win, winGammon, winBackgammon, loseGammon, loseBackgammon].join(" ");
}

function writePlays(action: Action, all: readonly AnalyzedPlay[]): string {
  const { position, player } = action;
  const plays = all.filter(({ played }, rank) => rank < PLAYS_KEPT || played);
  if (plays.length === 0) return "";
  const values = plays.map(({ play, equity, chances, level }) => {
    const letters = lettersOf(stepsToDraw(position, play), player);
    return `${letters} E ver 3 ${chancesText(chances)} ${equity} ${pliesOf(level)} 0 1 0 1`;
  });
  const index = plays.findIndex(({ played }) => played);
  // GNU Backgammon's list is of a legal play that moves something, and has that play in it.
  const isUsual = index >= 0 && action.type === "move" && action.play && action.status === "legal";
  const levels = plays.map(({ level = "" }) => level);
  return (
    property(isUsual ? "A" : "AX", index, ...values) +
    (levels.every((level) => PLIES.test(level)) ? "" : property("LX", ...levels))
  );
}

/** What the chances are worth if the cube stays where it is. In a match the score prices gammons. */
function cubelessEquity(position: Position, chances: Chances = NO_CHANCES): number {
  const scale = equityScale(position);
  const worth = (points: number) => {
    const chance = chanceAfter(position, points * position.cube.value);
    return scale && chance !== undefined ? scale(chance) : points;
  };
  const { win, winGammon, winBackgammon, loseGammon, loseBackgammon } = chances;
  const wins = (worth(2) - 1) * winGammon + (worth(3) - worth(2)) * winBackgammon;
  const losses = (worth(-2) + 1) * loseGammon + (worth(-3) - worth(-2)) * loseBackgammon;
  return 2 * win - 1 + wins + losses;
}

function writeCube(position: Position, { cube, chances, level }: Analysis): string {
  if (!cube) return "";
  const scale = equityScale(position);
  const toChance = scale && ((equity: number) => (equity - scale(0)) / (scale(1) - scale(0)));
  const cubeless = `${chancesText(chances)} ${cubelessEquity(position, chances).toFixed(6)}`;
  // At a lopsided score, an equity's sixth decimal is a match winning chance's tenth.
  const [noDouble, take] = [cube.noDouble, cube.doubleTake].map(
    (equity) => `${cubeless} ${toChance ? toChance(equity).toFixed(11) : equity}`,
  );
  const name = toChance || position.matchLength === 0 ? "DA" : "DX";
  return property(name, `E ver 3 ${pliesOf(level)} 1 0 1 ${noDouble} ${take}`);
}

function markLoss(loss: number | null, bad: string, doubtful: string): string {
  if (loss === null || loss < LOSSES.doubtful) return "";
  if (loss < LOSSES.bad) return property(doubtful, "");
  return property(bad, loss < LOSSES.veryBad ? 1 : 2);
}

export function writeLuck({ luck, player }: MoveAction): string {
  const size = Math.abs(luck ?? 0);
  const gainer = LETTERS[(luck ?? 0) > 0 ? player : opponentOf(player)];
  const mark = size < LUCK.some ? "" : property(`G${gainer}`, size < LUCK.great ? 1 : 2);
  return property("LU", luck) + mark;
}

/** The errors are noted, since a program's own may differ a little from what its equities give. */
function notesOn({ plays, cube, error, cubeError, forced = false, chances, level }: Analysis) {
  const lacksChances = (cube && !chances) || plays.some((play) => !play.chances);
  return {
    error: error ?? undefined,
    cubeError: cubeError ?? undefined,
    forced: plays.length > 0 ? Number(forced) : undefined,
    chances: lacksChances ? 0 : undefined,
    level: cube && !PLIES.test(level ?? "") ? (level ?? "") : undefined,
  };
}

export function writeAnalysis(action: Action): string {
  const { analysis, position } = action;
  const notes = pairs("NX", {
    ...(analysis && notesOn(analysis)),
    status: action.type === "move" && action.status !== "legal" ? action.status : undefined,
  });
  if (!analysis) return notes;
  return [
    writeCube(position, analysis),
    writePlays(action, analysis.plays),
    markLoss(analysis.error, "BM", "DO"),
    markLoss(analysis.cubeError, "BC", "DC"),
    notes,
  ].join("");
}
