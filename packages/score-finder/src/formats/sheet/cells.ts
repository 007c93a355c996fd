// The numbers in a results sheet's cells.
import type { Figure } from "./headings";

export type Figures = Partial<Record<Figure, number>>;

/** No score has three decimals, so three digits after a mark are thousands. */
const GROUPED = /^\d{1,3}[,. '’]\d{3}([.,]\d)?$/;
const PLAIN = /^\d{1,7}([.,]\d{1,2})?$/;
const WITH_INNER_TENS = /^([\d.,]+) ?[-–] ?(\d{1,4}) ?[x*]$/i;
const BLANK = /^[-–—.]*$/;

const NO_SCORE = /^(dns|dnf|dsq|dqb?|ret(ired|d)?\.?|abs(ent)?|w\/?d|n\/s|scratch(ed)?)$/i;

/** Whether a cell says that an archer did not start or finish. */
export function isNoScore(cell: string): boolean {
  return NO_SCORE.test(cell);
}

export function isBlank(cell: string): boolean {
  return BLANK.test(cell);
}

export function readNumber(cell: string): number | undefined {
  const text = cell.length > 40 ? "" : cell.normalize("NFKC").trim();
  const digits = GROUPED.test(text) ? text.replace(/\D/, "") : text;
  return PLAIN.test(digits) ? Number(digits.replace(",", ".")) : undefined;
}

/** A score alone, with its rank (`285/ 3`), inner tens (`583-21x`) or hits and golds (`133/731/19`). */
function readScore(cell: string, numbers: readonly number[] | undefined): Figures | undefined {
  const [, total, inner] = WITH_INNER_TENS.exec(cell) ?? [];
  const score = total === undefined ? undefined : readNumber(total);
  if (score !== undefined) return { score, xCount: Number(inner) };
  if (!numbers || numbers.length > 3) return undefined;
  if (numbers.length < 3) return { score: numbers[0]! };
  // In whatever order they come, golds are among the hits, and each hit scores.
  const [golds, hits, highest] = numbers.toSorted((a, b) => a - b) as [number, number, number];
  return { score: highest, hits, golds };
}

/** The figures in a cell that should hold some, or undefined if it cannot be read. */
export function readFigures(cell: string, figures: readonly Figure[]): Figures | undefined {
  const parts = cell.split("/", 8).map(readNumber);
  const numbers = parts.every((part) => part !== undefined) ? parts : undefined;
  if (figures.length === 1 && figures[0] === "score") return readScore(cell, numbers);
  if (numbers?.length !== figures.length) return undefined;
  const isWhole = (figure: Figure, index: number) =>
    figure === "score" || Number.isInteger(numbers[index]);
  if (!figures.every(isWhole)) return undefined;
  return Object.fromEntries(figures.map((figure, index) => [figure, numbers[index]]));
}
