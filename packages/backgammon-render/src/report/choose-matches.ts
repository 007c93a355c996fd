// Which files make which matches, and which of those a season counts.
import { listWords, show } from "@games/internal";
import { decisionsOf } from "../analysis/decisions";
import { summarizeMatch } from "../match/describe";
import { nameOf } from "../position/wording";
import { PLAYERS } from "../rules/board";
import type { Match, PerPlayer, Player } from "../types";
import { areAlike, choosePerson, peopleIn, personOf } from "./choose-names";
import { type GameId, gameId } from "./game-id";
import type { LeftOut } from "./types";

/** The line that is kept of a file. */
export interface Listing extends Pick<Match, "players" | "length" | "date"> {
  readonly file: string;
  readonly gameIds: readonly GameId[];
  readonly hasMoves: boolean;
  readonly isAnalyzed: boolean;
  /** The scores at which its first and last games start, and at its end. */
  readonly scores: Readonly<Record<"first" | "last" | "end", PerPlayer<number>>>;
  readonly winner: Player | null;
}

/** A match that counts: its files, in the order of play, and the player's seat. */
export interface ChosenMatch {
  readonly parts: readonly Listing[];
  readonly seat: Player;
}

export function listingOf(file: string, match: Match): Listing {
  const { players, length, date, games } = match;
  const { score: end, winner } = summarizeMatch(match);
  const scores = { first: games[0]!.score, last: games.at(-1)!.score, end };
  const isAnalyzed = decisionsOf(match).length > 0 && !match.unjudged;
  const hasMoves = games.some(({ actions }) => actions.length > 0);
  const gameIds = games.map(gameId);
  return { file, players, length, date, gameIds, hasMoves, isAnalyzed, scores, winner };
}

function goesOnFrom({ scores: { first } }: Listing, { scores: { last, end } }: Listing): boolean {
  return (
    PLAYERS.every((player) => first[player] >= end[player]) &&
    first.top + first.bottom > last.top + last.bottom
  );
}

/** GNU Backgammon exports a match as NAME.txt, NAME_002.txt and so on. */
function joinParts(listings: readonly Listing[]): Listing[][] {
  const stemOf = ({ file }: Listing) => file.replace(/(_\d{3})?\.\w+$/, "");
  const startOf = ({ scores: { first } }: Listing) => first.top + first.bottom;
  const { compare } = new Intl.Collator("en", { numeric: true });
  const inOrder = listings.toSorted(
    (a, b) => compare(stemOf(a), stemOf(b)) || startOf(a) - startOf(b),
  );
  const matches: Listing[][] = [];
  const byTable = new Map<string, Listing[][]>();
  for (const listing of inOrder) {
    const table = JSON.stringify([listing.players, listing.length]);
    const earlier = byTable.get(table) ?? [];
    const match =
      startOf(listing) > 0 && earlier.findLast((parts) => goesOnFrom(listing, parts.at(-1)!));
    if (match) match.push(listing);
    else {
      matches.push([listing]);
      earlier.push(matches.at(-1)!);
      byTable.set(table, earlier);
    }
  }
  return matches;
}

type Reason = Omit<LeftOut, "file">;

function findSeat(
  players: PerPlayer<string>,
  wanted: readonly string[],
  persons: readonly string[],
): Player | Reason {
  const [seat, other] = PLAYERS.filter((player) => persons.includes(personOf(players[player])));
  if (seat && !other) return seat;
  const both = listWords(PLAYERS.map((player) => show(nameOf(player, players))));
  if (seat) return { code: "both-players", message: `the player is both ${both}` };
  const similar = Object.values(players).find((name) => wanted.some((own) => areAlike(own, name)));
  return similar
    ? {
        code: "similar-name",
        message: `${show(similar)} may be someone else; to count it, give that name too`,
      }
    : { code: "no-player", message: `it is between ${both}` };
}

const idsOf = ({ parts }: ChosenMatch) => parts.flatMap((part) => part.gameIds);

/** Of copies, the longest counts, and of equals one that is finished, analysed and dated, in that order. */
function findCopies(matches: readonly ChosenMatch[]): Map<ChosenMatch, ChosenMatch> {
  const worthOf = (match: ChosenMatch) =>
    8 * idsOf(match).length +
    4 * Number(match.parts.at(-1)!.winner !== null) +
    2 * Number(match.parts.every(({ isAnalyzed }) => isAnalyzed)) +
    Number(match.parts[0]!.date !== undefined);
  const owners = new Map<string, ChosenMatch>();
  const copies = new Map<ChosenMatch, ChosenMatch>();
  for (const match of matches.toSorted((a, b) => worthOf(b) - worthOf(a))) {
    const ids = idsOf(match);
    const known = ids.filter(({ id }) => owners.has(id));
    const shared = known.length === ids.length ? known[0] : known.find(({ mayRecur }) => !mayRecur);
    if (shared) copies.set(match, owners.get(shared.id)!);
    else for (const { id } of ids) owners.set(id, match);
  }
  return copies;
}

export function chooseMatches(listings: readonly Listing[], wanted: readonly string[]) {
  const people = peopleIn(listings.flatMap(({ players }) => Object.values(players)));
  const persons = listings.length > 0 ? wanted.map((name) => choosePerson(name, people)) : [];
  const leftOut: LeftOut[] = [];
  const leaveOut = (parts: readonly Listing[], reason: Reason) => {
    for (const { file } of parts) leftOut.push({ file, ...reason });
  };
  const own: ChosenMatch[] = [];
  for (const parts of joinParts(listings)) {
    const seat = findSeat(parts[0]!.players, wanted, persons);
    if (typeof seat !== "string") leaveOut(parts, seat);
    else if (parts.some(({ hasMoves }) => hasMoves)) own.push({ parts, seat });
    else leaveOut(parts, { code: "no-moves", message: "no move was made in it" });
  }
  const copies = findCopies(own);
  for (const copy of own.filter((match) => copies.has(match))) {
    const { file } = copies.get(copy)!.parts[0]!;
    leaveOut(copy.parts, { code: "copy", message: `it is the same match as ${file}` });
  }
  return { matches: own.filter((match) => !copies.has(match)), leftOut };
}
