// Analysed matches and positions, against what other programs read or computed.
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Analysis,
  applyPlay,
  type CubeEquities,
  type Match,
  type Position,
  parseAnalysis,
  parseMatch,
  ratePlayers,
  renderPosition,
  setCheckers,
  toXgid,
} from "@games/backgammon-render";
import { type Agreement, agreement, readJsonLines } from "../../../tools/reference-data";
import { checkTotals } from "./gnubg";

interface Judged {
  xgid: string;
  plays: { play?: string; after?: string; equity: number }[];
  cube: CubeEquities | null;
  error?: number | null;
  cubeError?: number | null;
  comment?: string | null;
}

interface ActionRow extends Judged {
  game: number;
  player: string;
  type: string;
  after: string | null;
}

/** Binary files and SGF hold six decimals. Text holds three, and a loss is a difference of two. */
const EXACT = 0.00002;
const PRINTED = 0.0011;
/** The match whose text export is cut to the best five plays, and the one made. */
const TEXT_GAMES = ["match.txt", "match_002.txt", "match_003.txt"];
const PRINTED_PLAYS = 5;
/** From eXtreme Gammon's own reports: the rating and the decisions of top, then of bottom. */
const XG_REPORTS = {
  "twin.xg": ["0.39", 90, "0.42", 79],
  "illegal-play.xg": ["3.13", 156, "3.07", 161],
};

const ILLEGAL_PLAY = "14/11 8/5";

const boardOf = (position: Position) => toXgid(position).slice(5, 31);

function near(
  what: string,
  ours: number | null | undefined,
  theirs: number | null,
  within: number,
) {
  const agrees = theirs === null ? ours == null : Math.abs((ours ?? Number.NaN) - theirs) <= within;
  ok(agrees, `${what} is ${ours}, not ${theirs}`);
}

/** The board after a play. The samples' one illegal play hits nothing, and is made step by step. */
function boardAfter(position: Position, play: string): string {
  if (play !== ILLEGAL_PLAY || String(position.dice) !== "4,3") {
    return boardOf(applyPlay(position, play));
  }
  const { turn } = position;
  const shift = (from: Position, point: number, by: number) =>
    setCheckers(from, turn, point, (from.checkers[turn][point] ?? 0) + by);
  const points = play.split(/[ /]/).map(Number);
  return boardOf(points.reduce((now, point, at) => shift(now, point, at % 2 ? 1 : -1), position));
}

function checkAnalysis(
  position: Position,
  ours: Analysis | undefined,
  theirs: Judged,
  within: number,
) {
  const plays = ours?.plays ?? [];
  strictEqual(plays.length, theirs.plays.length);
  theirs.plays.forEach(({ play, after, equity }, index) => {
    near(`play ${index + 1}'s equity`, plays[index]!.equity, equity, within);
    if (after) strictEqual(boardAfter(position, plays[index]!.play), after);
    else strictEqual(plays[index]!.play, play?.replaceAll(",", ""));
  });
  for (const key of ["noDouble", "doubleTake", "doublePass"] as const) {
    near(key, ours?.cube?.[key], theirs.cube?.[key] ?? null, within);
  }
  near("error", ours?.error, theirs.error ?? null, within);
  near("cubeError", ours?.cubeError, theirs.cubeError ?? null, within);
  ok(renderPosition(position, { analysis: ours }).endsWith("</svg>"));
}

function analyzedMatch(name: string, match: Match, reference: string, isText = false): Agreement {
  const [head, ...rows] = readJsonLines<ActionRow>(reference);
  const { players, length, event = null, date, tags } = match;
  const actions = match.games.flatMap((game, index) =>
    game.actions.map((action) => ({ ...action, game: index + 1 })),
  );
  // The text export's date, 03/04/25, reads both ways, so it has to be kept as it is written.
  const expected = {
    ...head,
    ...(isText && { date: undefined }),
    written: isText ? "03/04/25" : undefined,
  };
  return agreement(`backgammon: ${name} with its analysis`, [...rows.entries()], ([index, row]) => {
    deepStrictEqual(
      [{ players, length, event, date, written: tags?.Date }, actions.length],
      [expected, rows.length],
    );
    const {
      game,
      player,
      type,
      position,
      play,
      analysis,
      comment = null,
      ...action
    } = actions[index]!;
    deepStrictEqual(
      [game, player, type, toXgid(position), comment],
      [row.game, row.player, row.type, row.xgid, row.comment],
    );
    const isPlayed = "status" in action && action.status !== "unplayed";
    strictEqual(isPlayed ? boardAfter(position, play!) : null, row.after);
    const isPrinted = ({ after }: { after?: string }, rank: number) =>
      rank < PRINTED_PLAYS || after === row.after;
    const plays = isText ? row.plays.filter(isPrinted) : row.plays;
    checkAnalysis(position, analysis, { ...row, plays }, isText ? PRINTED : EXACT);
    if (row.after && plays.some(({ after }) => after === row.after)) {
      strictEqual(plays[analysis!.plays.findIndex(({ played }) => played)]?.after, row.after);
    }
  });
}

function pastes(name: string, folder: string): Agreement {
  const expected: Record<string, Judged> = JSON.parse(
    readFileSync(join(folder, "expected.json"), "utf8"),
  );
  return agreement(`backgammon: ${name}`, Object.entries(expected), ([file, row]) => {
    const { position, analysis, names, comment } = parseAnalysis(readFileSync(join(folder, file)));
    deepStrictEqual([toXgid(position), comment], [row.xgid, undefined]);
    ok(names.top && names.bottom, `${file} has names`);
    ok(
      [...analysis.plays, ...(analysis.cube ? [analysis] : [])].every(({ chances }) => chances),
      `${file} has chances`,
    );
    checkAnalysis(position, analysis, row, PRINTED);
  });
}

export function* analysisSets(folder: string): Iterable<Agreement> {
  const read = (...path: string[]) => readFileSync(join(folder, ...path));
  for (const file of readdirSync(join(folder, "xg")).filter((name) => name.endsWith(".xg"))) {
    yield analyzedMatch(
      file,
      parseMatch(read("xg", file)),
      join(folder, "xg", file.replace(/xg$/, "jsonl")),
    );
  }
  const reference = join(folder, "gnubg", "match.jsonl");
  yield analyzedMatch("match.sgf", parseMatch(read("gnubg", "match.sgf")), reference);
  const text = Buffer.concat(TEXT_GAMES.map((file) => read("gnubg", file)));
  yield analyzedMatch("match.txt", parseMatch(text), reference, true);
  const sgf = read("gnubg", "match.sgf").toString();
  yield agreement("backgammon: GNU Backgammon's totals of luck and loss", [sgf], (file) =>
    checkTotals(file, parseMatch(file)),
  );
  yield pastes("GNU Backgammon's positions", join(folder, "gnubg"));
  yield pastes("pastes from XG and BGBlitz", join(folder, "text"));
  yield agreement("backgammon: XG's ratings", Object.entries(XG_REPORTS), ([file, report]) => {
    const ratings = Object.values(ratePlayers(parseMatch(read("xg", file))));
    deepStrictEqual(
      ratings.flatMap((rating) => [rating.performanceRating.toFixed(2), rating.decisions]),
      report,
    );
  });
  const [xg, mat] = ["twin.xg", "twin.mat"].map((file) =>
    parseMatch(read("xg", file)).games.map(({ actions, winner }) => [
      winner,
      actions.flatMap((action) =>
        action.type === "move" && action.status === "unplayed" ? [] : toXgid(action.position),
      ),
    ]),
  );
  yield agreement(
    "backgammon: games of twin.mat as in twin.xg",
    [...xg!.entries()],
    ([index, game]) => deepStrictEqual(mat![index], game),
  );
  const ids = readJsonLines<{ ogid: string; xgid: string }>(join(folder, "ogid.jsonl"));
  yield agreement("backgammon: OGIDs", ids, ({ ogid, xgid }) => strictEqual(toXgid(ogid), xgid));
}
