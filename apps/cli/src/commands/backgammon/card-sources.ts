// Reads files into cards, one file at a time, and keeps nothing else of them.
import {
  applyPlay,
  type Card,
  type CardOptions,
  findMatchFormat,
  findPlayer,
  type ListedPosition,
  type Match,
  makeCards,
  type Problem,
  parseMatch,
} from "@games/backgammon-render";
import { InputError, listWords, plural, show, unlessRefused } from "@games/internal";
import type { ColumnFlag } from "../../io/columns";
import { nameOfInput } from "../../io/input";
import {
  inFile,
  note,
  reportBadInput,
  reportFailure,
  startProgress,
  warn,
} from "../../io/messages";
import {
  type AnalyzeFlags,
  callsOnEngine,
  hasAnalysis,
  hasCompleteAnalysis,
  unlessEmpty,
} from "./analyze";
import { type MatchJob, rereader } from "./match-jobs";
import { analyzedPosition, readPositionFile } from "./position-input";

export interface SourceFlags extends AnalyzeFlags, ColumnFlag, CardOptions {}

/** More than a card's table or its choices show. A roll may have hundreds. */
const MOST_PLAYS = 10;

/** Cards in the order of their files, whichever file is finished first. */
export class Pile {
  readonly #cards = new Map<string, { card: Card; file: number; place: number }>();
  /** Whether any file held an analysed match or a position. */
  hasSources = false;

  add(file: number, cards: readonly Card[]): void {
    this.hasSources = true;
    for (const [place, card] of cards.entries()) {
      // A copy, since a string that was cut from a file's text keeps all that text in memory.
      const added = { card: structuredClone(card), file, place };
      const known = this.#cards.get(card.id);
      const [first, second] = known && known.file < file ? [known, added] : [added, known];
      const answered = first.card.answer || !second ? first.card : second.card;
      const times = card.times + (known?.card.times ?? 0);
      this.#cards.set(card.id, { ...first, card: { ...answered, times } });
    }
  }

  get cards(): Card[] {
    const inOrder = [...this.#cards.values()].sort((a, b) => a.file - b.file || a.place - b.place);
    return inOrder.map(({ card }) => card);
  }
}

/** A bad row is reported, and the others still make cards. With --analyze, a bare ID is answered. */
async function listedProblems(
  entries: readonly ListedPosition[],
  name: string,
  flags: SourceFlags,
): Promise<Problem[]> {
  const progress = startProgress("analysing");
  const problems: Problem[] = [];
  for (const [index, entry] of entries.entries()) {
    try {
      if (entry.error) throw entry.error;
      const { position, play, answer, analysis } = entry;
      if (play !== undefined) applyPlay(position, play);
      const isAnswered = play !== undefined || Boolean(answer);
      if (!isAnswered && callsOnEngine(unlessEmpty(analysis) !== undefined, flags)) {
        const { analyzePosition } = await import("@games/backgammon-render/engine");
        const found = analyzePosition(position, { plies: flags.plies });
        problems.push({
          ...entry,
          analysis: { ...found, plays: found.plays.slice(0, MOST_PLAYS) },
        });
        progress(index + 1, entries.length);
      } else problems.push(entry);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reportBadInput(`${name}: line ${entry.line}: ${error.reason}`);
    }
  }
  return problems;
}

async function readSource(
  path: string | undefined,
  flags: SourceFlags,
): Promise<Match | Problem[]> {
  const { bytes, isDocument, list } = await readPositionFile(path, flags);
  const single = analyzedPosition(bytes);
  if (single) return listedProblems([{ line: 1, ...single }], nameOfInput(path), flags);
  if (isDocument || !findMatchFormat(bytes))
    return listedProblems(list(), nameOfInput(path), flags);
  return parseMatch(bytes);
}

/**
 * Refuses a name that is in no match, or fits both players of one. Tells of one that fits several
 * people, and of the matches without it.
 */
function checkPlayer(tables: readonly Match[], player: string): void {
  makeCards(tables, { player });
  if (/^(top|bottom)$/i.test(player)) return;
  const names = tables.flatMap(
    (table) => unlessRefused(() => table.players[findPlayer(table, player)]) ?? [],
  );
  const others = tables.length - names.length;
  if (others > 0) note(`passed over ${plural(others, "match", "matches")} without ${show(player)}`);
  const people = [...new Map(names.map((name) => [name.toLowerCase(), show(name)])).values()];
  if (people.length > 1)
    warn(`${show(player)} fits ${listWords(people)}; the cards are of them all`);
}

/**
 * Fills a pile from files, and gives the rest of the work: the analysis of bare matches. A bad file
 * among several is reported, and the others still make cards.
 */
export async function readCards(
  paths: readonly (string | undefined)[],
  pile: Pile,
  flags: SourceFlags,
): Promise<MatchJob[]> {
  const { player, minError } = flags;
  const progress = startProgress("reading");
  const tables: Match[] = [];
  const jobs: MatchJob[] = [];
  for (const [index, path] of paths.entries()) {
    const name = nameOfInput(path);
    const onMatch = (match: Match) => {
      for (const { line, message } of match.warnings) warn(`${name}: line ${line}: ${message}`);
      if (hasAnalysis(match)) pile.add(index, makeCards([match], { player, minError }));
    };
    const onFailure = (error: unknown) => {
      if (paths.length === 1) throw inFile(name, error);
      reportFailure(inFile(name, error));
    };
    try {
      const source = await readSource(path, flags);
      if (Array.isArray(source)) {
        if (source.length > 0) pile.add(index, makeCards(source));
      } else {
        tables.push({
          players: structuredClone(source.players),
          length: 0,
          games: [],
          warnings: [],
        });
        const isOthers = player !== undefined && !unlessRefused(() => findPlayer(source, player));
        if (isOthers) pile.add(index, []);
        else if (!hasAnalysis(source) || callsOnEngine(hasCompleteAnalysis(source), flags))
          jobs.push({ read: rereader(path, source), onMatch, onFailure });
        else {
          onMatch(source);
          if (source.unjudged)
            warn(`${name}: only part of it is analysed; for all its errors, add --analyze`);
        }
      }
    } catch (error) {
      onFailure(error);
    }
    progress(index + 1, paths.length);
  }
  if (player !== undefined) checkPlayer(tables, player);
  return jobs;
}
