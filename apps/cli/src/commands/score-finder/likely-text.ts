// A result of `likely`, to be read on a terminal.
import type { Cell } from "@games/internal";
import { describeQuery, formatChance, type Likely, type RingEstimate } from "@games/score-finder";
import { formatTable } from "../../io/table";

/** A card with more columns than this is shown without the rings that are almost surely empty. */
const MOST_COLUMNS = 16;

function oneTallyTables({ rings, top }: Likely, shown: readonly number[]): Cell[][][] {
  const estimates = shown.map((column) => rings[column]!);
  return [
    [
      ["ring", "expected", "90% from", "to"],
      ...estimates.map(({ ring, expected, low, high }) => [ring, expected.toFixed(2), low, high]),
    ],
    [
      ["chance", ...estimates.map(({ ring }) => ring)],
      ...top.map(({ card, probability }) => [
        formatChance(probability),
        ...shown.map((column) => card[column]!),
      ]),
    ],
  ];
}

/** The names of rings from the centre out, though they come from different faces. */
function inRingOrder(rings: readonly RingEstimate[]): string[] {
  const worth = ({ name, points }: RingEstimate) => (name === "X" ? Infinity : points);
  return [...new Set(rings.toSorted((a, b) => worth(b) - worth(a)).map(({ name }) => name))];
}

/** A row for each pass, with the rings as columns. */
function passTables({ rings, top }: Likely, shown: readonly number[]): Cell[][][] {
  const passes = [...new Set(rings.map(({ pass }) => pass))];
  const header = inRingOrder(shown.map((column) => rings[column]!));
  const columnsOfPasses = passes.map((pass) =>
    header.map((name) => rings.findIndex((ring) => ring.pass === pass && ring.name === name)),
  );
  const rowsOf = (lead: string, cellAt: (column: number) => Cell) =>
    columnsOfPasses.map((columns, index) => [
      index === 0 ? lead : "",
      passes[index]!,
      ...columns.map((column) => (column < 0 ? "" : cellAt(column))),
    ]);
  return [
    [
      ["", "pass", ...header],
      ...rowsOf("expected", (column) => rings[column]!.expected.toFixed(2)),
      ...rowsOf("90% from", (column) => rings[column]!.low),
      ...rowsOf("to", (column) => rings[column]!.high),
    ],
    [
      ["chance", "pass", ...header],
      ...top.flatMap(({ card, probability }) =>
        rowsOf(formatChance(probability), (column) => card[column]!),
      ),
    ],
  ];
}

export function likelyLines(likely: Likely): string[] {
  const { query, sigma, unit, rings, top, notes } = likely;
  const shown = [...rings.keys()].filter(
    (column) =>
      rings.length <= MOST_COLUMNS ||
      rings[column]!.high > 0 ||
      top.some(({ card }) => card[column]! > 0),
  );
  const isByPass = rings.at(-1)!.pass > 1;
  const tables = (isByPass ? passTables : oneTallyTables)(likely, shown);
  return [
    describeQuery(query),
    `Fitted spread: σ = ${Number(sigma!.toPrecision(5))} ${unit}`,
    "",
    ...tables.flatMap((table) => [formatTable(table), ""]),
    ...(shown.length < rings.length ? ["Rings that are almost surely empty are left out."] : []),
    ...notes,
  ];
}
