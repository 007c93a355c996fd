// Where GNU Backgammon is installed, it reads what `formatMatch` writes, and saves that as SGF.
import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Action,
  formatMatch,
  type Match,
  parseMatch,
  ratePlayers,
  summarizeMatch,
  toGnubgId,
} from "@games/backgammon-render";
import { type Agreement, agreement } from "../../../tools/reference-data";
import { findGnubg } from "../test/find-gnubg";

/** A total of some 200 figures, of which eXtreme Gammon stores any under 0.0001 as none. */
const SUMMED = 0.001;

/** From a .mat file, GNU Backgammon keeps no illegal play, and no roll that was not played. */
const isLegal = (action: Action) => action.type !== "move" || action.status === "legal";
/** From SGF it keeps them, but not why a roll moved nothing. */
const doesSomething = (action: Action) => action.play !== "";

/** What both programs hold of a match. */
function essenceOf(match: Match, isKept = isLegal) {
  const games = match.games.map(({ score, winner, actions }) => ({
    score,
    winner,
    actions: actions
      .filter(isKept)
      .map(
        ({ player, type, position, play }) => `${player} ${type} ${toGnubgId(position)} ${play}`,
      ),
  }));
  return {
    length: match.length,
    winner: summarizeMatch({ ...match, tags: {} }).winner,
    event: match.event,
    games,
  };
}

/** The SGF that GNU Backgammon saves. It works out its statistics afresh, and analyses nothing. */
function savedBy(gnubg: string, match: Match, format: "mat" | "sgf"): string {
  const cwd = mkdtempSync(join(tmpdir(), "games-conformance-"));
  try {
    const jacoby = match.games[0]!.finalPosition.jacoby ? "on" : "off";
    const open = format === "mat" ? "import mat" : "load match";
    writeFileSync(join(cwd, "ours"), formatMatch(match, { format }));
    writeFileSync(
      join(cwd, "commands"),
      `set jacoby ${jacoby}\n${open} ours\nsave match match.sgf\n`,
    );
    execFileSync(gnubg, ["-t", "-q", "-r", "-b", "-s", ".", "-c", "commands"], {
      cwd,
      stdio: "ignore",
    });
    return readFileSync(join(cwd, "match.sgf"), "utf8");
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Its totals of luck and of the equity lost in checker play, against ours. It counts no unplayed roll. */
export function checkTotals(sgf: string, match: Match): void {
  const rolls = match.games.flatMap(({ actions }) =>
    actions.filter((action) => action.type === "move"),
  );
  const ratings = ratePlayers(match);
  for (const [seat, player] of (["top", "bottom"] as const).entries()) {
    // Each game's block ends in top's total as equity and as chances, and then bottom's.
    const total = (block: string) =>
      [...sgf.matchAll(new RegExp(`\\[${block}:([^\\]]*)`, "g"))].reduce(
        (sum, [, words]) => sum + Number(words!.split(" ").at(2 * seat - 4)),
        0,
      );
    const unplayed = rolls.filter((roll) => roll.player === player && roll.status === "unplayed");
    const luck = unplayed.reduce((rest, roll) => rest - (roll.luck ?? 0), ratings[player].luck!);
    ok(Math.abs(total("D") - luck) < SUMMED, `${player}'s luck is ${luck}, not ${total("D")}`);
    const { loss } = ratings[player].play;
    ok(Math.abs(total("M") - loss) < SUMMED, `${player} lost ${loss}, not ${total("M")}`);
  }
}

export function* writtenMatchSets(matches: readonly Match[]): Iterable<Agreement> {
  yield agreement("backgammon: written .mat, read back", matches, (match) => {
    deepStrictEqual(essenceOf(parseMatch(formatMatch(match))), essenceOf(match));
  });
  yield agreement("backgammon: written SGF, read back", matches, (match) => {
    const back = parseMatch(formatMatch(match, { format: "sgf" }));
    deepStrictEqual([essenceOf(back), ratePlayers(back)], [essenceOf(match), ratePlayers(match)]);
  });
  const gnubg = findGnubg();
  if (!gnubg)
    return console.log(
      "backgammon: GNU Backgammon is not installed, so its reading of our files is skipped",
    );
  yield agreement("backgammon: written .mat, read by gnubg", matches, (match) => {
    deepStrictEqual(essenceOf(parseMatch(savedBy(gnubg, match, "mat"))), essenceOf(match));
  });
  yield agreement("backgammon: written SGF, read by gnubg", matches, (match) => {
    const saved = savedBy(gnubg, match, "sgf");
    deepStrictEqual(essenceOf(parseMatch(saved), doesSomething), essenceOf(match, doesSomething));
    if (ratePlayers(match).top.luck !== null) checkTotals(saved, match);
  });
}
