// What the list of documents calls each kind.
import { parseMatch, pipCounts, summarizeMatch } from "@games/backgammon-render";
import { plural } from "@games/internal/numbers";
import { filesOf } from "../../documents/page-spec";
import { grouped } from "../../ui/format";
import { attempt } from "../../work/attempt";
import { lastOf } from "../../work/last-of";
import type { Values } from "./fields";
import { READERS } from "./readers";
import { describeTurn, namesOr, withNames } from "./wording";

// A title is made at every change, so a longer text is not read for it.
const LONGEST_READ = 30_000;

export function positionTitle({ position: text, topName, bottomName, light }: Values): string {
  if (text.length > LONGEST_READ) return "";
  const { value } = attempt(() => READERS.position({ text }));
  if (!value) return "";
  const { position, names } = value;
  const given = { top: topName || names.top, bottom: bottomName || names.bottom };
  const { top, bottom } = pipCounts(position);
  return `${describeTurn(position, namesOr(given, light))}, ${bottom} pips to ${top}`;
}

const lastMatchTitle = lastOf<string>();

export function matchTitle(text: string): string {
  if (text.length > LONGEST_READ) return `Match of ${grouped(Math.round(text.length / 1000))} KB`;
  return lastMatchTitle([text], () => {
    const { value: match } = attempt(() => parseMatch(text));
    if (!match) return "";
    const { title, score } = summarizeMatch(withNames(match, "bottom"));
    return `${title}, ${score.top}-${score.bottom}`;
  });
}

export function seasonTitle(values: Values): string {
  const [name] = values.seasonNames.split("\n");
  return `${name || "Season"}, ${plural(filesOf(values).length, "file")}`;
}
