// The bow that a cell or a heading names.

import { headingKey } from "@games/internal/columns";
import type { Row } from "@games/internal/table";
import { Memo } from "../../memo";
import type { Bow } from "../../types";
import { areClubCodes, readClubCode } from "./club-codes";
import type { Sample } from "./sample";
import type { SheetColumn, SheetMapping } from "./vocabulary";

const WORDS: readonly (readonly [Bow, RegExp])[] = [
  [
    "compound",
    /\b(compounds?|compuesto|composto|poulies?|plokkvibu|taljajousi|bloczkow\w*|kladkov\w*|csigas)\b|блочн/,
  ],
  ["barebow", /\b(bare ?bows?|blankbogen|arc nu|arco nudo|desnudo|vaistuvibu|vaistojousi)\b/],
  [
    "recurve",
    /\b(recurves?|recurvo|olympic|olimpico|classique|klasyczn\w*|sportvibu|tahtainjousi)\b|классическ/,
  ],
  ["longbow", /\b(long ?bows?|langbogen|langbue|pikkvibu)\b/],
  ["traditional", /\b(flat ?bows?|horse ?bows?|traditional|tradisjonell|instin[ck]tiv\w*)\b/],
];

const CODES: readonly (readonly [Bow, RegExp])[] = [
  ["compound", /^(c|co|cp|cu|cb|cbb|cpd|cmp|comp?)$/],
  ["barebow", /^(b|bb|rbb|bare)$/],
  ["recurve", /^(r|rc|ol|rec|rcv)$/],
  ["longbow", /^(l|lb|elb)$/],
  ["traditional", /^(t|tr|trad|afb|fb)$/],
];
/** Ianseo's codes may go on with an age and a sex, as in `CU18W`. */
const AGE_AND_SEX = /(?<=\w) ?(u ?\d\d|\d\d|[jcsm])? ?[mwf]?$/;

/** The bow that a text names in full. With a compound and another, either may be meant. */
export function bowNamedIn(text: string): Bow | undefined {
  const words = headingKey(text).replace(/\bcompound bare ?bow|\bbare ?bow compound/, "compound");
  const [first, second] = WORDS.filter(([, pattern]) => pattern.test(words));
  return first?.[0] === "compound" && second ? "unknown" : first?.[0];
}

function bowCoded(text: string): Bow | undefined {
  const key = headingKey(text).replace(
    /^(gents?|ladies|lady|men|women) | (gents?|ladies|lady|men|women)$/,
    "",
  );
  const bare = key.replace(AGE_AND_SEX, "");
  return CODES.find(([, pattern]) => pattern.test(key) || pattern.test(bare))?.[0];
}

/**
 * Whether a column's cells are all bows. Single letters alone may as well be grades or targets. A
 * column of classes is full, so in one that is mostly empty `T.10` is a shoot-off, and has no age.
 */
export function holdsBows(column: SheetColumn, sample: Sample): boolean {
  const cells = sample.cellsOf(column);
  if (areClubCodes(cells)) return true;
  if (cells.length * 2 <= sample.rows.length && cells.some((cell) => /\d/.test(cell))) return false;
  const isBow = (cell: string) =>
    headingKey(cell).split(" ").length < 3 && (bowNamedIn(cell) ?? bowCoded(cell));
  return cells.some((cell) => cell.length > 1) && cells.every(isBow);
}

function remembered<Value>(find: (text: string) => Value): (text: string) => Value {
  const memo = new Memo();
  return (text) => memo.remember(text, () => find(text));
}

/** The column, if any, whose cells are a club's codes for gender and bow. */
export function clubCodeColumn(mapping: SheetMapping, sample: Sample): SheetColumn | undefined {
  const columns = [...mapping.all("bow"), ...mapping.all("class"), ...mapping.all("age")];
  return columns.find((column) => areClubCodes(sample.cellsOf(column)));
}

/**
 * Gives the bow of a table's row, from its own cells or else from its heading's bow. In a column of
 * classes, `C` may be a grade and `CM` a cadet, so codes count only if the column has nothing else.
 */
export function bowReader(
  mapping: SheetMapping,
  sample: Sample,
): (row: Row, ofHeading: Bow | undefined) => Bow | undefined {
  const [named, coded] = [remembered(bowNamedIn), remembered(bowCoded)];
  const [bows, classes] = [mapping.all("bow"), [...mapping.all("class"), ...mapping.all("age")]];
  const codeColumns = classes.flatMap(({ index, details }) => {
    const cells = sample.cellsOf({ index });
    const found = cells.map((cell) => named(cell) ?? coded(cell));
    const isSure =
      details.division !== undefined || cells.some((cell) => !/^[bc][mwf]?$/i.test(cell));
    return found.every(Boolean) ? [{ index, isSure }] : [];
  });
  const club = clubCodeColumn(mapping, sample);
  return ({ cells }, ofHeading) => {
    const ofClub = club && readClubCode(cells[club.index] ?? "");
    if (ofClub) return ofClub.bow;
    let isUnknown = false;
    for (const { index } of bows) {
      const bow = cells[index] && (named(cells[index]) ?? coded(cells[index]));
      if (bow) return bow;
      isUnknown ||= /\p{L}/u.test(cells[index] ?? "");
    }
    for (const { index } of classes) {
      const bow = named(cells[index] ?? "");
      if (bow) return bow;
    }
    if (ofHeading && ofHeading !== "unknown") return ofHeading;
    for (const { index, isSure } of codeColumns) {
      const bow = coded(cells[index] ?? "");
      if (bow && (isSure || bow === "compound")) return isSure ? bow : "unknown";
    }
    return isUnknown ? "unknown" : ofHeading;
  };
}
