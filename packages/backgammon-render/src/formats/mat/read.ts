import { cleanText, InputError, show } from "@games/internal";
import { readCheckers } from "../../position/ids/xgid";
import type { MatchWarning } from "../../types";
import {
  atLine,
  type Board,
  checkEntryCount,
  cubeLimitOf,
  type GameRecord,
  type MatchRecord,
  openingOf,
} from "../record/record";
import { readRow } from "./row";

const LONGEST_LINE = 1000;
const TAG = /^[;#] *\[(\w+(?: \w+){0,3}) +"(.*)"\]/;
const RULE_TAG = /^(crawford|jacoby|beaver|cubelimit|variation)$/i;
const SET_POSITION = /^; *Set Pos *= *([^/]*)(?:\/(-?\d{1,2}))?$/i;
/** Backgammon Galaxy may glue a game's last row to the one before, with its number. */
const GLUED_ROW = /(?=\d{1,4}\) +(?:wins?|loss?es)\b)(?<=\S +)/i;
const LENGTH = /^(\d{1,9}) *points? +match\b/i;
const GAME = /^game +\d+$/i;
const ROW = /^(\d+\)|(wins?|loss?es|resign(s|ed)?)\b)/i;

type Tags = Map<string, { name: string; value: string; line: number }>;

/** Tabs as an editor shows them, since a lone action is told by its column. */
function expandTabs(text: string): string {
  return text.split("\t").reduce((left, right) => left + " ".repeat(8 - (left.length % 8)) + right);
}

function readName(text: string): string {
  return cleanText(text.replace(/, ?\d{3,4}(\.\d+)?(\/\d+)? ?$/, "")).trim();
}

/** `name : score   name : score`, where a name may be empty or hold anything. */
function readScoreLine(text: string): Pick<GameRecord, "players" | "score"> | undefined {
  const right = /: *(\d{1,9})$/.exec(text);
  const rest = text.slice(0, right?.index);
  const left = /: *(\d{1,9}) {2}/.exec(rest) ?? /: *(\d{1,9}) /.exec(rest);
  if (!right || !left) return undefined;
  const names = [rest.slice(0, left.index), rest.slice(left.index + left[0].length)];
  return {
    players: { top: readName(names[0]!.trim()), bottom: readName(names[1]!.trim()) },
    score: { top: Number(left[1]), bottom: Number(right[1]) },
  };
}

/** Returns how many entries the row has. */
function addRow(game: GameRecord, text: string, line: number, warnings: MatchWarning[]): number {
  const warn = (code: string, message: string) => warnings.push({ code, line, message });
  const { before, entries } = readRow({ text, line, warn });
  // Some transcripts fill the first row's empty column with the name and score above it.
  const isFiller =
    before === "" || (game.entries.every(({ type }) => type === "board") && /: *\d+$/.test(before));
  if (!isFiller) warn("unread-text", `cannot read ${show(before)}, so it is left out`);
  const [opening] = game.entries;
  const [next] = entries;
  // Where pasting has lost the spaces, a lone first roll that the left player follows is the right's.
  const isLoneOpening = game.entries.length === 1 && opening?.type === "roll";
  if (isLoneOpening && next && "player" in next && next.type !== "win") {
    if (next.player === "top") game.entries[0] = { ...opening, player: "bottom" };
  }
  game.entries.push(...entries);
  return entries.length;
}

/**
 * eXtreme Gammon's `; Set Pos=BOARD/CUBE`. Its capitals are the left player's. The cube is read as
 * GNU Backgammon reads it: a power of two, negative if the left player owns it.
 */
function readSetPosition([, board = "", cube = "0"]: RegExpExecArray, line: number): Board {
  const { top, bottom } = atLine(line, () => readCheckers(board.trim()));
  const power = Number(cube);
  const owner = power === 0 ? null : power < 0 ? "top" : "bottom";
  const checkers = { top: bottom, bottom: top };
  return { type: "board", line, checkers, cube: { value: 2 ** Math.abs(power), owner } };
}

function readRules(tags: Tags): MatchRecord["rules"] {
  const setting = (name: string) => tags.get(name)?.value.toLowerCase();
  const { value: variation = "", line = 0 } = tags.get("variation") ?? {};
  return {
    crawford: setting("crawford") !== "off",
    jacoby: setting("jacoby") === "on",
    beavers: setting("beaver") === "on",
    cubeLimit: cubeLimitOf(setting("cubelimit")),
    opening: openingOf(variation, line),
  };
}

function refuse(reason: string, line?: number): never {
  throw new InputError("bad-match", reason, { line });
}

export function readMat(text: string): MatchRecord {
  const tags: Tags = new Map();
  const games: GameRecord[] = [];
  const warnings: MatchWarning[] = [];
  let length: number | undefined;
  let entryCount = 0;
  // A quoted match may be indented as a whole, which must not move an action to the right column.
  let margin = 0;

  text.split("\n").forEach((raw, index) => {
    const line = index + 1;
    checkEntryCount(entryCount + games.length + warnings.length);
    const isComment = /^\s*[;#]/.test(raw);
    if (raw.length > LONGEST_LINE) {
      if (isComment || raw.trim() === "") return;
      refuse("the line is over 1,000 characters long; expected a .mat or SGF match file", line);
    }
    const spaced = raw.includes("\t") ? expandTabs(raw) : raw;
    const content = spaced.trim();
    const game = games.at(-1);
    const wantsScore =
      game && !game.score && game.entries.length === 0 && !/^(\d+\)|;)/.test(content);
    const scoreLine = wantsScore && readScoreLine(content);
    if (scoreLine) Object.assign(game, scoreLine);
    else if (isComment) {
      const [, name, value] = TAG.exec(content) ?? [];
      if (name) tags.set(name.toLowerCase(), { name, value: value!.trim(), line });
      const position = game && SET_POSITION.exec(content);
      if (position) game.entries.push(readSetPosition(position, line));
      entryCount += Number(Boolean(name || position));
    } else if (game && ROW.test(content)) {
      const row = spaced.slice(Math.min(margin, spaced.search(/\S/)));
      for (const part of row.split(GLUED_ROW)) entryCount += addRow(game, part, line, warnings);
    } else if (GAME.test(content)) {
      games.push({ line, entries: [] });
      margin = Math.max(spaced.search(/\S/) - 1, 0);
    } else if (LENGTH.test(content)) {
      if (game) refuse("a second match starts here; put each match in a file of its own", line);
      length = Number.parseInt(content, 10);
    } else if (content !== "" && (length !== undefined || game || ROW.test(content))) {
      // What stands above the match's length is a title.
      const message = `cannot read ${show(content)}, so it is left out`;
      warnings.push({ code: "unread-text", line, message });
    }
  });

  if (length === undefined) {
    refuse(
      'found no line such as "7 point match"; expected a .mat file, an .xg file, or GNU Backgammon\'s SGF or text export',
    );
  }
  if (games.length === 0) refuse('the match has no games; expected a line such as "Game 1"');
  const others = [...tags.values()].filter(({ name }) => !RULE_TAG.test(name));
  return {
    length,
    rules: readRules(tags),
    games,
    warnings,
    tags: others.map(({ name, value }) => [name, value]),
  };
}
