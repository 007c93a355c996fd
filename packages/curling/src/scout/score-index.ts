// The line scores of a batch, in which a copy of one, or the one that belongs to a log, is found.
import { groupBy } from "@games/internal";
import { TELLING_ENDS } from "../formats/line-scores/repeats";
import { gendersDiffer, keyOf, type Outline, pairKey } from "./outline";

// The stones give an end's official points 9 times in 10, and another game's about 3 times in 10.
// These are the logarithms of the odds that an end which agrees, or differs, lends to a match.
const AGREES = Math.log(0.9 / 0.3);
const DIFFERS = Math.log(0.1 / 0.7);
/** By how much the ends must outweigh the number of games that were tried. */
const SURE = 2;

export interface Match<Game> {
  readonly game: Game;
  /** Whether its red is the log's yellow. */
  readonly isSwapped: boolean;
  readonly isSure: boolean;
}

const titleKey = ({ title }: Outline) => keyOf(title ?? "");
const sharesEvent = (one: Outline, other: Outline) =>
  one.event !== null && keyOf(one.event) === keyOf(other.event ?? "");
const titleForm = (game: Outline) => titleKey(game).replace(/\d+/g, "#");
const areStrangers = (one: Outline, other: Outline) =>
  Boolean(one.teams && other.teams) && pairKey(one) !== pairKey(other);

const firstScorer = ({ nets }: Outline) => ((nets.find(Boolean) ?? 1) > 0 ? "red" : "yellow");

/** The same for a game's points from either side. */
function endsKey(game: Outline): string {
  const sign = firstScorer(game) === "red" ? 1 : -1;
  return game.nets.map((net) => sign * net!).join();
}

function areCopies(one: Outline, other: Outline): boolean {
  if (gendersDiffer(one, other)) return false;
  const isTitledAlike = one.title !== null && titleKey(one) === titleKey(other);
  const isTelling = one.nets.length >= TELLING_ENDS;
  const isSamePair = pairKey(one) === pairKey(other);
  const [first, second] = [one, other].map((game) => game.teams?.[firstScorer(game)]);
  if (isSamePair && first !== second && one.nets.some(Boolean)) return false;
  if (one.file !== other.file) {
    if (isSamePair) return isTelling || isTitledAlike;
    return isTitledAlike && (sharesEvent(one, other) || (isTelling && !areStrangers(one, other)));
  }
  // In one file, games of different titles are different, and bare scores may repeat by chance.
  if (!isSamePair || one.title !== other.title || one.event !== other.event) return false;
  return isTitledAlike || (isTelling && one.teams !== null) || (one.line ?? 0) === other.line;
}

/** Among the games with the same ends, copies share one of these, and few others do. */
function copyKeys(game: Outline): string[] {
  const [pair, title] = [pairKey(game), titleKey(game)];
  const place = [game.file, game.event, game.gender, title, game.teams ? "" : game.line];
  return [[pair, ...place].join("\n"), pair, ...(title ? [`\n${title}`] : [])];
}

function addByCopyKeys<Game extends Outline>(games: Map<string, Game>, game: Game) {
  for (const key of copyKeys(game)) if (!games.has(key)) games.set(key, game);
  return games;
}

function weigh(log: Outline, score: Outline, isSwapped: boolean) {
  let [odds, scorers] = [0, 0];
  for (const [at, net] of log.nets.entries()) {
    // A log may have the end in which a team gave up, where the line score has an X.
    if (net === null || at === score.nets.length) continue;
    const official = (isSwapped ? -1 : 1) * (score.nets[at] ?? Number.NaN);
    odds += net === official ? AGREES : DIFFERS;
    scorers += Math.sign(net * official) || 0;
  }
  return { odds, scorers };
}

export class ScoreIndex<Game extends Outline> {
  private readonly all: Game[] = [];
  /** Few games share their ends, so the first has no keys until a second comes. */
  private readonly byEnds = new Map<string, Game | Map<string, Game>>();
  private readonly firstByTitle = new Map<string, Game>();
  /** Made when a log is first looked up. */
  private lists: Record<"byTitle" | "byPair", Map<string, Game[]>> | undefined;

  /** The game of which this one is a copy, if any. */
  originalOf(game: Outline): Game | undefined {
    const alike = this.byEnds.get(endsKey(game));
    const others = alike instanceof Map ? copyKeys(game).map((key) => alike.get(key)) : [alike];
    return others.find((other) => other && areCopies(other, game));
  }

  add(game: Game): void {
    const [ends, title] = [endsKey(game), titleKey(game)];
    const alike = this.byEnds.get(ends);
    const keyed = alike instanceof Map ? alike : alike && addByCopyKeys(new Map(), alike);
    this.byEnds.set(ends, keyed ? addByCopyKeys(keyed, game) : game);
    if (title && !this.firstByTitle.has(title)) this.firstByTitle.set(title, game);
    this.all.push(game);
    this.lists = undefined;
  }

  /** Makes one game of two copies: that of `kept`, in whatever competition either names. */
  merge(game: Game, copy: Game, kept: Game): void {
    Object.assign(game, kept, {
      event: kept.event ?? game.event ?? copy.event,
      gender: game.gender ?? copy.gender,
      format: copy.format === "doubles" ? "doubles" : game.format,
    });
    this.lists = undefined;
  }

  /** A game of another file with the same title, teams and event, though not the same score. */
  namesakeOf(game: Outline): Game | undefined {
    const first = this.firstByTitle.get(titleKey(game));
    if (!first || first.file === game.file || gendersDiffer(first, game)) return undefined;
    const isAlike = game.teams && pairKey(first) === pairKey(game) && first.event === game.event;
    return isAlike ? first : undefined;
  }

  /** The line score of a log: by its title, or else its teams, or else its ends alone. */
  find(log: Outline): Match<Game> | undefined {
    this.lists ??= { byTitle: groupBy(this.all, titleKey), byPair: groupBy(this.all, pairKey) };
    const titled = (log.title && this.lists.byTitle.get(titleKey(log))) || [];
    const paired = (log.teams && this.lists.byPair.get(pairKey(log))) || [];
    // Where both number the games of one event alike, another number is another game.
    const mayBe = (game: Game) =>
      !(log.title && sharesEvent(log, game) && titleForm(log) === titleForm(game));
    let doubtful: Match<Game> | undefined;
    for (const games of [titled, paired, this.all]) {
      const match = this.bestOf(
        log,
        games === titled ? games : games.filter(mayBe),
        games === titled,
      );
      if (match?.isSure) return match;
      doubtful ??= match;
    }
    return doubtful;
  }

  private bestOf(log: Outline, games: readonly Game[], isTitled: boolean): Match<Game> | undefined {
    // Among so many, even a game that agrees in every end may do so by chance.
    if (!isTitled && Math.log(games.length) > log.nets.length * AGREES) return undefined;
    const tries = games
      .filter((game) => !gendersDiffer(log, game))
      .flatMap((game) => {
        const isPair = log.teams && pairKey(log) === pairKey(game);
        const orders = isPair ? [log.teams!.red !== game.teams!.red] : [false, true];
        return orders.map((isSwapped) => ({ game, isSwapped, ...weigh(log, game, isSwapped) }));
      });
    if (tries.length === 0) return undefined;
    const { game, isSwapped, odds, scorers } = tries.reduce((best, each) =>
      each.odds > best.odds ? each : best,
    );
    const margin = odds - Math.log(tries.length);
    if (areStrangers(log, game))
      return margin >= SURE ? { game, isSwapped, isSure: isTitled } : undefined;
    const isNamedAlike = isTitled && sharesEvent(log, game);
    const isSure = isNamedAlike ? scorers >= 0 : margin >= SURE;
    return isSure || isNamedAlike || margin > 0 ? { game, isSwapped, isSure } : undefined;
  }
}
