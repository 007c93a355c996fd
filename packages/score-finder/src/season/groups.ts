// The gender and age group of each of an archer's scores.
import { groupBy, listWords, plural, type Warning } from "@games/internal";
import type { AgeGroup } from "../types";
import { type Entry, placeOf } from "./entries";
import type { SeasonOptions } from "./types";

const YOUNGEST_FIRST: readonly AgeGroup[] = [
  "u12",
  "u14",
  "u15",
  "u16",
  "u18",
  "u21",
  "adult",
  "50+",
];
const FIELDS = ["bow", "gender", "age"] as const;
const NOUNS = { bow: "bow", gender: "gender", age: "age group" } as const;

/** Age groups go by the year of birth, so they change only at the new year. */
const yearOf = ({ date }: Entry) => date.slice(0, 4);

/** What the others say, if they agree, or else the default, if they say nothing. */
function fill(entries: readonly Entry[], field: "gender" | "age", options: SeasonOptions): Entry[] {
  const written = [...new Set(entries.map((entry) => entry[field]))].filter(Boolean);
  // A line that says only `Junior` agrees with any junior group.
  const isJunior = written.some((value) => /^u\d/.test(value!));
  const stated = written.filter((value) => !(isJunior && value === "unknown"));
  if (stated.length > 1) return [...entries];
  const isOwn = stated.length === 1 && stated[0] !== "unknown";
  const notes = isOwn ? [`The ${NOUNS[field]} is taken from the archer's other lines.`] : [];
  const value = stated[0] ?? options[field];
  return entries.map((entry) =>
    entry[field] === value
      ? entry
      : { ...entry, [field]: value, notes: [...entry.notes, ...notes] },
  );
}

/** One archer's entries, in the order of their dates, with what they lack filled in. */
export function withGroups(entries: readonly Entry[], options: SeasonOptions): Entry[] {
  const years = groupBy(fill(entries, "gender", options), yearOf);
  return [...years.values()].flatMap((year) => fill(year, "age", options));
}

/** Where one name's gender changes, or its age group changes as no archer's can. */
export function warnOfGroups(entries: readonly Entry[]): Warning[] {
  const change = (field: "gender" | "age", isOdd: (before: Entry, after: Entry) => boolean) => {
    const known = entries.filter((entry) => entry[field] && entry[field] !== "unknown");
    const at = known.findIndex(
      (entry, at) =>
        at > 0 && entry[field] !== known[at - 1]![field] && isOdd(known[at - 1]!, entry),
    );
    if (at < 0) return [];
    const [before, after] = known
      .slice(at - 1)
      .map((entry) => `${entry[field]} on ${entry.date} (${placeOf(entry)})`);
    const message = `${entries[0]!.name} is ${before} but ${after}; each score is classed as its line says, so mend a slip, or name two archers apart`;
    return [{ code: "changed-group", message }];
  };
  const rank = ({ age }: Entry) => YOUNGEST_FIRST.indexOf(age as AgeGroup);
  return [
    ...change("gender", () => true),
    ...change(
      "age",
      (before, after) => yearOf(before) === yearOf(after) || rank(after) < rank(before),
    ),
  ];
}

const lacks = (entry: Entry, field: keyof typeof NOUNS) =>
  !entry[field] || entry[field] === "unknown";

/** The parts of an entry's group that are not known. */
function lacking(entry: Entry) {
  return FIELDS.filter((field) => lacks(entry, field));
}

/** Why an entry can have no class, if its group is not known. */
export function whyNoGroup(entry: Entry): string | undefined {
  const nouns = lacking(entry).map((field) => NOUNS[field]);
  if (nouns.length === 0) return undefined;
  return `There is no class, since the ${listWords(nouns)} ${nouns.length > 1 ? "are" : "is"} not known.`;
}

/** One warning for each part of a group that some entries lack. */
export function warnOfLacking(entries: readonly Entry[]): Warning[] {
  return FIELDS.flatMap((field) => {
    const some = entries.filter((entry) => lacks(entry, field));
    const [blank, vague] = [
      some.filter((entry) => !entry[field]),
      some.filter((entry) => entry[field]),
    ];
    const warning = ([first, ...rest]: Entry[], what: string) =>
      first
        ? [
            {
              code: "no-group",
              message: `${plural(rest.length + 1, "score has", "scores have")} no class, since ${what} (first at ${placeOf(first)})`,
            },
          ]
        : [];
    const apart =
      field === "bow" ? "; such a score is kept apart, and is not rated as a compound's" : "";
    return [
      ...warning(blank, `no ${NOUNS[field]} is known${apart}`).map((found) => ({
        ...found,
        field,
      })),
      ...warning(vague, `the age is not one of ${YOUNGEST_FIRST.join(", ")}`),
    ];
  });
}
