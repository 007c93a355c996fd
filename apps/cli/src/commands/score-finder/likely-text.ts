// A result of `likely`, to be read on a terminal.
import type { Cell } from "@games/internal";
import { describeQuery, formatChance, type Likely } from "@games/score-finder";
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

/** Rings from the centre out, though they come from different faces. */
function inRingOrder(labels: readonly string[]): string[] {
  const worth = (label: string) => (label === "X" ? Infinity : Number.parseFloat(label) || 0);
  return [...new Set(labels)].sort((a, b) => worth(b) - worth(a));
}

/** A row for each pass, with the rings as columns. */
function passTables({ rings, top }: Likely, shown: readonly number[]): Cell[][][] {
  const labels = rings.map(({ ring }) => ring);
  const passes = [...new Set(labels.map((label) => label.split(":")[0]!))];
  const header = inRingOrder(shown.map((column) => labels[column]!.split(":")[1]!));
  const columnOf = new Map(labels.map((label, column) => [label, column]));
  const rowsOf = (lead: string, cellAt: (column: number) => Cell) =>
    passes.map((pass, index) => [
      index === 0 ? lead : "",
      index + 1,
      ...header.map((ring) => {
        const column = columnOf.get(`${pass}:${ring}`);
        return column === undefined ? "" : cellAt(column);
      }),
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
  const isByPass = rings[0]!.ring.includes(":");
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
