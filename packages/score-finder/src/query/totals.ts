// Whatever a query says besides its scores limits the number of shots in some set of columns.
import { checkArray, checkInteger, checkOptions, InputError, show } from "@games/internal";
import { columnsOf, type Target } from "../targets/target";
import type { Bound, CountName, Limits, Query } from "../types";
import { innerTenBounds } from "./inner-tens";
import { placeOfPass } from "./pass-names";
import { labelsOf, sumOf, type Tally } from "./tallies";

const MAX_BOUNDS = 200;

/** The counts that results sheets print. */
export const COUNT_NAMES: readonly CountName[] = ["hits", "tens", "golds", "nines", "xCount"];

/** Both ends are included. It is empty if `min` is above `max`. */
export interface Range {
  min: number;
  max: number;
}

/** Limits on the shots in some columns of a card. `hits` is held as its number of misses. */
export interface Total extends Readonly<Range> {
  readonly kind: CountName | "misses" | "bound";
  /** In rising order. */
  readonly columns: readonly number[];
  /** The rings of a bound, as `X+10`. */
  readonly label?: string;
  /** What a bound counts, for one and for many, where a shooter would not know its label. */
  readonly nouns?: readonly [string, string] | undefined;
  /** True for a limit that the round's faces set, and not the query. */
  readonly isOfFaces?: boolean;
  /** The query's field that it comes from. */
  readonly field: string;
}

function checkLimits({ min = 0, max = Infinity }: Limits, field: string): Range {
  return {
    min: checkInteger(min, `${field}.min`, { min: 0 }),
    max: max === Infinity ? max : checkInteger(max, `${field}.max`, { min: 0 }),
  };
}

/** Whether a range rules out any number of the shots. */
export function isBinding({ min, max }: Range, shots: number): boolean {
  return min > 0 || max < shots;
}

const isWorth = (points: number) => (target: Target, column: number) =>
  column > 0 && Math.floor(target.values[column]! / target.scale) === points;

const isMiss = (target: Target, column: number) => column === target.values.length;

/** Whether a word counts a column of a face. The columns of `hits` are the misses. */
const COUNTS: Readonly<Record<CountName, (target: Target, column: number) => boolean>> = {
  hits: isMiss,
  tens: (target, column) => (column === 0 ? target.hasX : isWorth(10)(target, column)),
  golds: (target, column) =>
    column === 0
      ? target.hasX
      : isWorth(Math.floor(target.values[1]! / target.scale))(target, column),
  nines: isWorth(9),
  xCount: (_, column) => column === 0,
};

function columnsWhere(
  tallies: readonly Tally[],
  isWanted: (target: Target, column: number) => boolean,
): number[] {
  const columns: number[] = [];
  for (const { target, firstColumn } of tallies) {
    for (let column = 0; column <= target.values.length; column++) {
      if (isWanted(target, column)) columns.push(firstColumn + column);
    }
  }
  return columns;
}

/** The counts that some tallies can have. Golds are left out where they are just the tens. */
export function countsOn(tallies: readonly Tally[]): CountName[] {
  const has = (points: number) => columnsWhere(tallies, isWorth(points)).length > 0;
  const shotsOf = (name: CountName) => columnsWhere(tallies, COUNTS[name]).join();
  const isHad: Record<CountName, boolean> = {
    hits: true,
    tens: has(10),
    golds: shotsOf("golds") !== shotsOf("tens"),
    nines: has(9),
    xCount: tallies.some(({ target }) => target.hasX || target.innerTenRadius !== undefined),
  };
  return COUNT_NAMES.filter((name) => isHad[name]);
}

function wordTotal(word: CountName, given: unknown, tallies: readonly Tally[]): Total {
  const shots = sumOf(tallies, (tally) => tally.shots);
  const count = checkInteger(given, word, { min: 0 });
  if (count > shots) {
    const noun = word === "xCount" ? "Xs" : word;
    const reason = `there are more ${noun} (${count}) than shots (${shots})`;
    throw new InputError(`too-many-${noun.toLowerCase()}`, reason, { field: word });
  }
  const points = word === "tens" ? 10 : word === "nines" ? 9 : undefined;
  if (points && columnsWhere(tallies, isWorth(points)).length === 0) {
    const { title, values, scale } = tallies[0]!.target;
    const reason = `there are no ${word} on ${title} as it is scored here; its highest ring is worth ${values[1]! / scale}, and golds counts that`;
    throw new InputError("unknown-ring", reason, { field: word });
  }
  const held = word === "hits" ? shots - count : count;
  return {
    kind: word,
    columns: columnsWhere(tallies, COUNTS[word]),
    min: held,
    max: held,
    field: word,
  };
}

/** The columns of each label, in lower case. A label without its pass stands for every pass. */
function columnsByLabel(tallies: readonly Tally[]): Map<string, number[]> {
  const named = new Map<string, number[]>();
  const labels = labelsOf(tallies);
  for (const { target, firstColumn } of tallies) {
    for (const [ring, label] of columnsOf(target).entries()) {
      for (const name of new Set([label, labels[firstColumn + ring]!])) {
        const key = name.toLowerCase();
        named.set(key, [...(named.get(key) ?? []), firstColumn + ring]);
      }
    }
  }
  return named;
}

function nounsOf(label: string, tallies: readonly Tally[]): Total["nouns"] {
  const [, pass, ring] = /^p(\d+):([XM])$/.exec(label) ?? [];
  if (pass) {
    const place = placeOfPass(tallies, Number(pass) - 1);
    return ring === "X" ? [`X ${place}`, `Xs ${place}`] : [`miss ${place}`, `misses ${place}`];
  }
  if (tallies[0]!.target.scoring === "x-eleven" && /^(X|10)$/.test(label))
    return label === "X" ? ["eleven", "elevens"] : ["ten", "tens"];
  const tenths = label.split("+");
  const isTop = tenths.length > 1 && tenths.every((ring, at) => ring === `10.${9 - at}`);
  return isTop
    ? [`shot of ${tenths.at(-1)} or more`, `shots of ${tenths.at(-1)} or more`]
    : undefined;
}

function boundTotals(bounds: readonly Bound[], tallies: readonly Tally[]): Total[] {
  checkInteger(checkArray(bounds, "bounds").length, "the number of bounds", { max: MAX_BOUNDS });
  if (bounds.length === 0) return [];
  const named = columnsByLabel(tallies);
  return Array.from(bounds, (bound, index): Total => {
    const place = `bounds[${index}]`;
    const field = `${place}.rings`;
    const range = checkLimits(checkOptions(bound, place, ["rings", "min", "max"]), place);
    const rings = Array.from(checkArray(bound.rings, field), (ring: unknown) => {
      const text = typeof ring === "string" || typeof ring === "number" ? String(ring) : "";
      const key = text.trim().toLowerCase();
      const columns = named.get(key);
      if (columns) return { label: key.replace(/\b[xm]$/, (end) => end.toUpperCase()), columns };
      const labels = new Set(tallies.flatMap(({ target }) => columnsOf(target)));
      const ofPass = tallies.length > 1 ? ", or one pass's, as in p1:X" : "";
      const reason = `a bound names the ring ${show(ring)}; expected any of ${[...labels].join(", ")}${ofPass}`;
      throw new InputError("unknown-ring", reason, { field });
    }).sort((a, b) => a.columns[0]! - b.columns[0]!);
    const columns = rings.flatMap((ring) => ring.columns).sort((a, b) => a - b);
    if (columns.length === 0 || new Set(columns).size < columns.length) {
      const problem = columns.length === 0 ? "no ring" : "a ring twice";
      throw new InputError("bad-bound", `a bound names ${problem}; name each ring once`, { field });
    }
    const label = rings.map((ring) => ring.label).join("+");
    return { kind: "bound", columns, label, nouns: nounsOf(label, tallies), field, ...range };
  });
}

/** Limits on the misses of a whole card. */
export function missTotal(tallies: readonly Tally[], range: Range): Total {
  return { kind: "misses", columns: columnsWhere(tallies, isMiss), field: "misses", ...range };
}

/** The miss rule, then each count that the query gives, then its bounds. */
export function totalsOf(query: Query, tallies: readonly Tally[]): Total[] {
  const { hits, misses = hits === undefined ? { max: 0 } : {}, bounds = [] } = query;
  const words = COUNT_NAMES.filter((word) => query[word] !== undefined).map((word) =>
    wordTotal(word, query[word], tallies),
  );
  const rule = checkLimits(checkOptions(misses, "misses", ["min", "max"]), "misses");
  const { target } = tallies[0]!;
  const xs =
    target.innerTenRadius === undefined ? undefined : words.find(({ kind }) => kind === "xCount");
  const innerTens = xs ? boundTotals(innerTenBounds(target, xs.min), tallies) : [];
  return [
    missTotal(tallies, rule),
    ...words.filter((word) => word !== xs),
    ...boundTotals(bounds, tallies),
    ...innerTens,
  ];
}
