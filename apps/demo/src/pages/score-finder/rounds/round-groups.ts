// The rounds as a person looks for one: by its kind, or by some of its words.
import { findRound, type NamedRound } from "@games/score-finder";
import { attempt } from "../../../work/attempt";

const GROUPS = [
  "Indoor",
  "World Archery outdoor",
  "Imperial outdoor",
  "Other metric outdoor",
  "Field",
  "Practice",
  "Rifle and pistol",
] as const;

function groupOf({ name, indoor, passes: [first] }: NamedRound): (typeof GROUPS)[number] {
  const { target, scoring, distanceM, stage } = first!;
  if (stage || !distanceM) return "Rifle and pistol";
  if (indoor) return "Indoor";
  if (/field|expert/.test(target)) return "Field";
  if (name.startsWith("misc-")) return "Practice";
  if (/^wa\d/.test(name)) return "World Archery outdoor";
  return scoring === "five-zone" ? "Imperial outdoor" : "Other metric outdoor";
}

export function groupsOf(rounds: readonly NamedRound[]): [string, NamedRound[]][] {
  return GROUPS.flatMap((group): [string, NamedRound[]][] => {
    const own = rounds.filter((round) => groupOf(round) === group);
    return own.length > 0 ? [[group, own]] : [];
  });
}

const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The round that clubs call so, as `FITA 18`, and then those with every word of a search. */
export function roundsFor(search: string, rounds: readonly NamedRound[]): NamedRound[] {
  const words = search.split(/\s+/).map(bare);
  const called = attempt(() => findRound(search)).value?.name;
  const hasWords = (round: NamedRound) => {
    const text = bare(`${round.title} ${round.name} ${groupOf(round)}`);
    return words.every((word) => text.includes(word));
  };
  return [
    ...rounds.filter(({ name }) => name === called),
    ...rounds.filter((round) => round.name !== called && hasWords(round)),
  ];
}
