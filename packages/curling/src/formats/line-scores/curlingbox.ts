// Wikipedia's Curlingbox templates: each team's name, and then its ends, extra ends and total.
import { InputError } from "@games/internal";
import { refuseTooMany } from "../text";
import { type GameSource, type RawGame, withTitles } from "./recorded-game";
import { joinRows, type ScoreRow } from "./score-row";
import { Titles } from "./titles";

const OPENING = /\{\{\s*curling ?box([^|{}]{0,20})\|/gi;
// Far longer than any real one, so that one left open costs a bounded time.
const LONGEST_BOX = 4000;
const HAMMER = /\{\{\s*(x|hammer)\s*(\|[^{}]*)?\}\}|\[\[(file|image):[^\]]*hammer[^\]]*\]\]/gi;

export function isWikiText(text: string): boolean {
  return text.search(OPENING) >= 0;
}

/** The parameters of the template that the text starts inside. Links and templates may nest. */
function parametersOf(text: string): string[] | undefined {
  const parameters: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/\{\{|\}\}|\[\[|\]\]|\|/g)) {
    if (mark === "{{" || mark === "[[") depth++;
    else if (depth > 0) depth -= Number(mark !== "|");
    else {
      parameters.push(text.slice(start, index));
      if (mark === "}}") return parameters;
      start = index + mark.length;
    }
  }
  return undefined;
}

/** Markup as a reader of the page sees it, with a star for the hammer. */
function plainText(markup: string): string {
  return markup
    .replace(/<!--.*?-->|<ref\b.*?(<\/ref>|\/>)/gs, "")
    .replace(HAMMER, " * ")
    .replace(/\{\{\s*flag ?icon[^{}]*\}\}|\[\[(file|image):[^\]]*\]\]|<[^<>]*>|'{2,}/gi, "")
    .replace(/\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/g, "$1")
    .replace(/\{\{(?:[^{}|]*\|)?([^{}|]*)[^{}]*\}\}/g, "$1")
    .replace(/&nbsp;|\s+/g, " ")
    .trim();
}

function readBox(body: string, variant: string, line: number): RawGame {
  const names: string[] = [];
  const cells: string[] = [];
  for (const parameter of parametersOf(body) ?? []) {
    const [, key, value] = /^\s*(\w+)\s*=(.*)$/s.exec(parameter) ?? [];
    if (key === undefined) cells.push(plainText(parameter));
    else if (/^team[12]$/i.test(key)) names[Number(key.at(-1)) - 1] = plainText(value!);
  }
  const perTeam = cells.length / 2;
  if (!Number.isInteger(perTeam) || perTeam < 3) {
    const reason = `the Curlingbox has ${cells.length} scores, or is not closed; expected the ends, an extra end and a total for each team`;
    throw new InputError("uneven-rows", reason, { line });
  }
  const [first, second] = [0, 1].map((side): ScoreRow => {
    const own = cells.slice(side * perTeam, (side + 1) * perTeam);
    const name = names[side] ?? "";
    return { line, name, hasHammerMark: false, ends: own.slice(0, -1), total: own.at(-1)! };
  });
  const scheduledEnds =
    Number.parseInt(variant, 10) || Math.min(10, perTeam - 1 - ((perTeam - 1) % 2));
  return { ...joinRows(first!, second!), scheduledEnds };
}

export function readCurlingboxes(text: string): GameSource[] {
  const games: GameSource[] = [];
  const titles = new Titles();
  let [line, passed] = [1, 0];
  for (const { 0: opening, 1: variant, index } of text.matchAll(OPENING)) {
    const above = text.slice(passed, index);
    line += above.split("\n").length - 1;
    passed = index;
    // Lines of tables and of the box before are no titles.
    for (const [title] of above.matchAll(/^(?![|!}]|\{\||\{\{\s*curling ?box).+/gim))
      titles.add(title);
    const [own, said] = [line, titles.take()];
    const body = text.slice(index + opening.length, index + LONGEST_BOX);
    games.push({
      line,
      event: titles.event,
      gender: titles.gender,
      read: () => withTitles(readBox(body, variant!, own), said),
    });
    refuseTooMany(games.length, "game");
  }
  return games;
}
