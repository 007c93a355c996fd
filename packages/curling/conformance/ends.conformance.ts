import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, measureEnd, parseEnds, type Stones } from "@games/curling";
import { type Agreement, readJsonLines } from "../../../tools/reference-data";

// What plain geometry gives on these ends, whose positions were read from diagrams.
const AGREED_BY_GEOMETRY = 5261;
const DEEPLY_OVERLAPPING = 11;

function measureOrRefuse(stones: Stones) {
  try {
    return measureEnd(stones, { precision: 0.05 });
  } catch (error) {
    if (error instanceof InputError && error.code === "overlap") return undefined;
    throw error;
  }
}

function overHalf<Item>(name: string, items: Item[], holds: (item: Item) => boolean): Agreement {
  const required = Math.floor(items.length / 2) + 1;
  return { name, agreed: items.filter(holds).length, total: items.length, required };
}

export default function run(folder: string): Agreement[] {
  const path = join(folder, "curling/real-ends.jsonl");
  const rows = readJsonLines<{ official: [number, number] }>(path);
  const measured = parseEnds(readFileSync(path)).ends.flatMap(({ stones }, at) => {
    const result = measureOrRefuse(stones);
    const [red, yellow] = rows[at]!.official;
    return result ? [{ ...result, agrees: result.red === red && result.yellow === yellow }] : [];
  });
  const others = measured.filter(({ agrees }) => !agrees);
  return [
    {
      name: "curling ends that are measured, not refused",
      agreed: measured.length,
      total: rows.length,
      required: rows.length - DEEPLY_OVERLAPPING,
    },
    {
      name: "curling ends with the official score",
      agreed: measured.length - others.length,
      total: measured.length,
      required: AGREED_BY_GEOMETRY,
    },
    overHalf(
      "curling ends with another score that are flagged at 5 cm",
      others,
      (end) => end.needsMeasure,
    ),
    overHalf("curling ends that are not flagged at 5 cm", measured, (end) => !end.needsMeasure),
  ];
}
