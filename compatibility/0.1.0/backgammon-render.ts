import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import "@games/backgammon-render/element";
import {
  type Action,
  applyPlay,
  type BoardOptions,
  type Checkers,
  type ClickArea,
  type Cube,
  type CubeAction,
  clickAreas,
  type Dice,
  describeAction,
  type Game,
  InputError,
  type LegalPlay,
  type ListedPosition,
  legalPlays,
  type Mark,
  type Match,
  type MatchSummary,
  type MatchWarning,
  type MoveAction,
  type Part,
  type PerPlayer,
  type Player,
  type Position,
  type PositionInput,
  parseMatch,
  parsePosition,
  parsePositions,
  parts,
  pipCounts,
  type RenderOptions,
  readText,
  renderBoard,
  renderPosition,
  renderText,
  setCheckers,
  summarizeMatch,
  type TextInput,
  type Theme,
  type ThemeName,
  themes,
  toGnubgId,
  toXgid,
  type ViewOptions,
} from "@games/backgammon-render";
import { games } from "./games.js";

const XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const GNUBG_ID = "4HPwATDgc/ABMA:cIkFAAAAAAAE";
const MAT = `3 point match
 Game 1
 Ann : 0                        Bob : 0
  1) 63: 24/15                   43: 13/10 24/20
  2) 66:                          Doubles => 2
  3)  Drops                       Wins 1 point
 Game 2
 Ann : 0                        Bob : 1
  1) 31: 8/5`;

// Positions
const start: Checkers = { 24: 2, 13: 5, 8: 3, 6: 5 };
const dice: Dice = [3, 1];
const cube: Cube = { value: 1, owner: null };
const turn: Player = "bottom";
const opening: Position = {
  checkers: { top: start, bottom: start },
  turn,
  dice,
  cube,
  offer: null,
  score: { top: 0, bottom: 0 },
  matchLength: 0,
  crawford: false,
  jacoby: false,
  beavers: false,
  cubeLimit: 1024,
};
const bytes: TextInput = new TextEncoder().encode(XGID);
assert.deepEqual(parsePosition(bytes), opening);
assert.equal(readText(bytes), XGID);
assert.deepEqual([toXgid(GNUBG_ID), toGnubgId(opening)], [XGID, GNUBG_ID]);
const resigned: Partial<Position> = { state: "resigned", resignation: { player: turn, level: 2 } };
assert.equal(parsePosition(toGnubgId({ ...opening, ...resigned })).resignation?.level, 2);
assert.match(toXgid({ ...opening, dice: null, offer: "double", doubleSpelling: "DD" }), /:DD:/);

const race: PositionInput = { checkers: { bottom: { 6: 2, 1: 1 }, top: { 4: 3 } }, dice: [6, 2] };
const pips: PerPlayer<number> = pipCounts(race);
assert.deepEqual(pips, { top: 12, bottom: 13 });
assert.deepEqual(setCheckers(race, "top", 4, 1).checkers.top, { 4: 1 });

const [good, bad]: ListedPosition[] = parsePositions(`${XGID}\nnonsense`);
assert.deepEqual(good, { line: 1, position: opening });
assert.deepEqual([bad?.line, bad?.error?.code], [2, "no-position"]);

// Plays
const plays: LegalPlay[] = legalPlays(XGID).sort((a, b) => a.play.localeCompare(b.play));
assert.equal(plays.length, 16);
assert.deepEqual(
  applyPlay(XGID, "8/5 6/5"),
  plays.find(({ play }) => play === "8/5 6/5")?.position,
);
assert.throws(
  () => applyPlay(XGID, "8/5"),
  (error) =>
    error instanceof InputError && error.code === "dice-not-played" && error.field === "play",
);
const made = new InputError("mine", "a reason", { line: 2, field: "x", move: 3 });
assert.deepEqual([made.reason, made.line, made.move], ["a reason", 2, 3]);

// Pictures
const hide: Part[] = parts.filter((part) => part === "pips");
const view: ViewOptions = {
  names: { top: "Ann", bottom: "Bob" },
  near: "top",
  home: "left",
  numbers: "mover",
  light: "top",
  hide,
  play: "8/5 6/5",
  caption: "The five point",
};
const marks: Mark[] = [
  { type: "point", point: 20 },
  { type: "arrow", from: 24, to: 20, color: "navy" },
  { type: "label", point: 13, player: "top", text: "Midpoint" },
];
const theme: Partial<Theme> = { ...themes.print, mark: "#c8372d", background: "none" };
const look: RenderOptions = { ...view, marks, theme, width: 500 };
assert.match(renderPosition(XGID, look), /^<svg [^>]*width="500".*The five point.*Midpoint/);
const names: ThemeName[] = ["modern", "classic", "dark", "print", "walnut", "baize"];
for (const name of names)
  assert.ok(renderPosition(race, { theme: name }).includes(themes[name].frame));
assert.doesNotMatch(renderPosition(XGID, { hide: parts }), /<text/);
assert.match(renderText(XGID, view), /Bob to play 3-1/);
const areas: ClickArea[] = clickAreas(XGID);
const under = areas.find(
  ({ x, y, width, height }) => x < 0.86 && x + width > 0.86 && y < 0.8 && y + height > 0.8,
);
assert.deepEqual(under?.type === "point" && under.point, { top: 24, bottom: 1 });
assert.ok(clickAreas(XGID, look).some((area) => area.type === "tray" && area.player === "top"));
const board: BoardOptions = { cell: 20 };
assert.match(renderBoard(board), /width="300" height="260"/);

// Matches
const match: Match = parseMatch(MAT);
const game: Game = match.games[0]!;
assert.deepEqual([match.players, match.length], [{ top: "Ann", bottom: "Bob" }, 3]);
assert.deepEqual(
  [game.score, game.crawford, game.winner, game.points],
  [opening.score, false, "bottom", 1],
);
assert.equal(game.finalPosition.checkers.top[25], 1);
const warning: MatchWarning = match.warnings[0]!;
assert.deepEqual(
  [warning.code, warning.line, typeof warning.message],
  ["illegal-play", 9, "string"],
);
const move: MoveAction = {
  player: turn,
  type: "move",
  position: opening,
  play: "8/5 6/5",
  status: "legal",
  line: 1,
};
const double: CubeAction = {
  player: "top",
  type: "double",
  position: { ...opening, dice: null },
  line: 2,
};
const actions: Action[] = [move, double, game.actions[4]!];
assert.deepEqual(
  actions.map((action) => describeAction(action, { names: game.players })),
  ["Bob rolls 3-1: 8/5 6/5", "Ann doubles to 2", "Ann drops"],
);
const summary: MatchSummary = summarizeMatch({
  players: match.players,
  length: 3,
  games: [game],
  warnings: [],
});
assert.deepEqual(summary, {
  title: "Ann v Bob, 3-point match",
  result: "Bob leads 1-0; the match is unfinished",
  score: { top: 0, bottom: 1 },
  winner: null,
  games: ["Bob wins 1 point"],
});

// The command
const run = (line: string, input = "") => games(["backgammon", ...line.split(" ")], { input });
writeFileSync("theme.json", JSON.stringify(theme));
writeFileSync("marks.json", JSON.stringify(marks));
writeFileSync("ids.txt", `${XGID}\n4HPwATDgc/ABMA\n`);
writeFileSync("match.mat", MAT);
const LOOK =
  "--theme theme.json --width 400 --top-name Al --bottom-name Bo --near top --home left " +
  "--numbers top --light top --hide pips,cube";

assert.match(
  run(`draw ${XGID} ${LOOK} --play 8/5,6/5 --caption Five --marks marks.json`),
  /Five.*Midpoint/,
);
assert.match(run("draw - --play 8/5 --allow-illegal --format text", XGID), /Play: 8\/5/);
run(`draw ${GNUBG_ID} --theme print --out one.png`);
run("draw ids.txt --format svg -o list/");
assert.deepEqual(readdirSync("list"), ["position-001.svg", "position-002.svg"]);
run("draw ids.txt --per-page 2 --paper letter -o list.pdf");

assert.match(run(`info ${XGID}`), /16 legal plays/);
const { plays: listed, ...info } = JSON.parse(run(`info ${GNUBG_ID} --json`));
assert.deepEqual(
  [info.xgid, info.gnubgId, info.pips, info.position, listed.length],
  [XGID, GNUBG_ID, { top: 167, bottom: 167 }, opening, 16],
);

assert.match(run("match match.mat"), /Bob leads 1-0/);
const whole = JSON.parse(run("match - --json", MAT));
assert.deepEqual(
  [whole.players, whole.length, whole.games.length, whole.warnings, whole.score, whole.winner],
  [match.players, 3, 2, match.warnings, summary.score, null],
);
assert.deepEqual(JSON.parse(run("match match.mat --game 1 --json")), game);
assert.deepEqual(JSON.parse(run("match match.mat --game 1 --move 2 --json")), game.actions[1]);
run(`match match.mat --game 2 ${LOOK} --format text -o moves/`);
assert.deepEqual(readdirSync("moves"), ["game-02-move-001.txt"]);
run("match match.mat --per-page 12 --paper a4 -o match.pdf");
assert.equal(readFileSync("match.pdf", "latin1").slice(0, 5), "%PDF-");

assert.match(run("board", "25\n"), /width="375" height="325"/);
run("board --cell 10 -o board.png");
assert.ok(["one.png", "list.pdf", "board.png"].every((file) => existsSync(file)));
