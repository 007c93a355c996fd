// A season's report from its files. It runs in a worker.

import {
  type Match,
  type MatchReview,
  type PerPlayer,
  reviewMatch,
  Season,
} from "@games/backgammon-render";
import { fileNameOf } from "../../../documents/page-spec";

import { attempt, badInput, inWords, type Outcome } from "../../../work/attempt";
import type { OnProgress } from "../../../work/serve";
import { READERS } from "../readers";
import { withNames } from "../wording";
import { refusalOf } from "./files";

/** What the engine made of a bare file, for either player. */
export type Reviews = PerPlayer<Outcome<MatchReview>>;

export async function readSeasonFile(file: File): Promise<string> {
  const { text, title } = await READERS.file(file);
  if (title === undefined) throw badInput("this is one position, not a match");
  return text;
}

// The same files are asked about again for each player and once their analysis is done.
let lastRead = new Map<string, Outcome<Match>>();

function read(text: string): Outcome<Match> {
  const message = refusalOf(text);
  if (message !== undefined) return { problem: { message } };
  return lastRead.get(text) ?? attempt(() => READERS.match({ text }));
}

/** A report takes names that differ only in case or accents for one player's. */
const findName = (names: Iterable<string>, name: string) =>
  [...names].find((other) => other.localeCompare(name, "en", { sensitivity: "base" }) === 0);

/** The commonest first. */
function peopleIn(matches: readonly Match[]): string[] {
  const counts = new Map<string, number>();
  for (const name of matches.flatMap(({ players }) => [players.top, players.bottom])) {
    const known = findName(counts.keys(), name) ?? name;
    if (known) counts.set(known, (counts.get(known) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name);
}

interface Question {
  /** By field, as are the reviews. */
  readonly files: Readonly<Record<string, string>>;
  /** With none, the season is that of whoever is in most files. */
  readonly names: readonly string[];
  readonly reviews: Readonly<Record<string, Reviews | undefined>>;
}

export function makeSeason({ files, names: wanted, reviews }: Question, onProgress: OnProgress) {
  const outcomes = Object.entries(files).map(([field, text], at, all) => {
    onProgress(at, all.length);
    return { field, text, outcome: read(text) };
  });
  lastRead = new Map(outcomes.map(({ text, outcome }) => [text, outcome]));
  const listed = outcomes.flatMap(({ field, outcome: { value } }) =>
    value ? { field, match: value } : [],
  );
  const people = peopleIn(listed.map(({ match }) => match));
  const known = [...new Set(wanted.flatMap((name) => findName(people, name) ?? []))];
  const names = known.length > 0 ? known : people.slice(0, 1);
  const refused = outcomes.flatMap(({ field, outcome: { problem } }) =>
    problem ? { file: fileNameOf(field), message: inWords(problem) } : [],
  );
  /** The files that need the engine. */
  const bare: string[] = [];
  const warnings = wanted
    .filter((name) => !findName(people, name))
    .map((name) => ({ message: `no file has a player called “${name}”` }));
  const found = { people, names, refused, bare, warnings };
  if (names.length === 0) return { ...found, report: undefined };

  const season = new Season(names);
  for (const { file, message } of refused) season.reject(file, message);
  for (const { field, match } of listed) season.list(fileNameOf(field), withNames(match, "bottom"));
  for (const { index, player, isAnalyzed } of season.choose()) {
    const { field, match } = listed[index]!;
    if (!isAnalyzed) bare.push(field);
    for (const { line, message } of match.warnings) {
      warnings.push({ message: `In ${fileNameOf(field)}, line ${line}: ${message}` });
    }
    const review = isAnalyzed
      ? attempt(() => reviewMatch(withNames(match, "bottom"), player))
      : reviews[field]?.[player];
    if (review?.value) season.add(index, review.value);
    else if (review) season.reject(fileNameOf(field), inWords(review.problem));
  }
  return { ...found, report: season.report() };
}
