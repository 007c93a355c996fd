// The round of a sheet's line, where its heading or its distances leave no doubt.
import { namedRound, roundSpelt } from "../../targets/rounds";
import { plainWords } from "./headings";

const COMPOUND =
  /\b(compound|compuesto|composto|poulies|plokkvibu|taljajousi|bloczkow\w*|kladkov\w*)\b|блочн/;
const BAREBOW = /\b(barebow|bare bow|blankbogen|arc nu|arco nudo|desnudo|vaistuvibu|vaistojousi)\b/;
const OTHER_BOW =
  /\b(recurve|recurvo|olimpico|classique|klasyczn\w*|sportvibu|tahtainjousi|longbow|langbogen|pikkvibu|flatbow|traditional|instinctive)\b|классическ/;
/** Words that may stand beside a round's name in a heading. */
const CLASS_WORDS =
  /\b(round|results?|(gents?|gentlemen|men|ladies|lady|women|juniors?|seniors?)( s)?|compound|barebow|recurve|longbow|flatbow|traditional)\b/g;

type Bow = "compound" | "barebow" | "other";

/** What a sheet says about a line, besides its numbers. */
export interface Clues {
  /** The line's own cell in a column of rounds. */
  readonly round: string | undefined;
  readonly heading: string;
  readonly bow: string;
  /** As `70m` or `100y`. */
  readonly distances: readonly (string | undefined)[];
  /** From a line such as "After 72 Arrows". */
  readonly arrows: number | undefined;
}

function bowIn(text: string): Bow | undefined {
  const words = plainWords(text);
  if (COMPOUND.test(words))
    return OTHER_BOW.test(words) || BAREBOW.test(words) ? undefined : "compound";
  if (BAREBOW.test(words)) return "barebow";
  return OTHER_BOW.test(words) ? "other" : undefined;
}

/** A place may have a round's name, so the name must be a whole part of the heading. */
function roundNamedIn(heading: string): string | undefined {
  const parts = [heading, ...heading.split(/ [-–—] |[,:;|]/, 8)];
  const names = parts.map(
    (part) => roundSpelt(part) ?? roundSpelt(plainWords(part).replace(CLASS_WORDS, "")),
  );
  const found = new Set(names.filter((name) => name !== undefined));
  return names[0] ?? (found.size === 1 ? [...found][0] : undefined);
}

/** Indoors, a compound bow scores the inner ten. */
function forBow(name: string, bow: Bow | undefined): string {
  if (bow !== "compound" || !namedRound(name).indoor) return name;
  return roundSpelt(name.replace(/(-triple)?$/, "-compound$1")) ?? name;
}

function roundAt({ distances, arrows }: Clues, bow: Bow | undefined): string | undefined {
  const indoors = (name: string) => bow && (bow === "compound" ? `${name}-compound-triple` : name);
  const isUsual = (count: number) => arrows === count;
  switch (distances.join(" ")) {
    case "90m 70m 50m 30m":
      return "wa1440-90";
    case "70m 60m 50m 30m":
      return "wa1440-70";
    case "60m 50m 40m 30m":
      return isUsual(144) ? "wa1440-60" : undefined;
    case "70m 70m":
      return isUsual(72) ? "wa720-70" : undefined;
    case "60m 60m":
      return isUsual(72) ? "wa720-60" : undefined;
    case "50m 50m":
      if (!isUsual(72) || bow === "other") return undefined;
      return bow && (bow === "compound" ? "wa720-50-c-six-ring" : "wa720-50-b");
    case "18m 18m":
      return isUsual(60) ? indoors("wa18") : undefined;
    case "25m 25m":
      return isUsual(60) ? indoors("wa25") : undefined;
    default:
      return undefined;
  }
}

/** The name of a built-in round, if the clues settle it. */
export function inferRound(clues: Clues): string | undefined {
  const bow = bowIn(clues.bow) ?? bowIn(clues.heading);
  if (clues.round) {
    const name = roundSpelt(clues.round);
    return name && forBow(name, bow);
  }
  const named = roundNamedIn(clues.heading);
  return named ? forBow(named, bow) : roundAt(clues, bow);
}
