import { join } from "node:path";
import { type Shot, type Stones, simulate } from "@games/curling";
import { type Agreement, readJsonLines } from "../../../tools/reference-data";
import { worstError } from "../test/positions";

interface Row {
  stones: Stones;
  shot: Shot;
  expected: Stones;
  collisions: number;
}

// By the number of collisions: the limit on the median, and a share that must be within another.
const TOLERANCES = [
  { name: "no collision", medianMm: 3, share: 1, upperMm: 10 },
  { name: "1 collision", medianMm: 4, share: 0.9, upperMm: 30 },
  { name: "2 collisions", medianMm: 15, share: 0.75, upperMm: 40 },
  { name: "3 or more collisions", medianMm: 35, share: 0.75, upperMm: 130 },
];
const MOST_WITH_OTHER_STONES = 4;

function within(name: string, errors: number[], limitMm: number, share: number): Agreement {
  const required = Math.ceil(share * errors.length);
  const reached = errors.toSorted((a, b) => a - b)[required - 1]!.toFixed(1);
  return {
    name: `curling shots, ${name}, within ${limitMm} mm (${share * 100}% within ${reached})`,
    agreed: errors.filter((error) => error <= limitMm).length,
    total: errors.length,
    required,
  };
}

export default function run(folder: string): Agreement[] {
  const shots = readJsonLines<Row>(join(folder, "curling/fcv1-shots.jsonl")).map((row) => ({
    group: Math.min(row.collisions, TOLERANCES.length - 1),
    mm: 1000 * worstError(simulate(row.stones, row.shot).stones, row.expected),
  }));
  return [
    {
      name: "curling shots that leave the same stones in play",
      agreed: shots.filter(({ mm }) => Number.isFinite(mm)).length,
      total: shots.length,
      required: shots.length - MOST_WITH_OTHER_STONES,
    },
    ...TOLERANCES.flatMap(({ name, medianMm, share, upperMm }, group) => {
      const errors = shots.filter((shot) => shot.group === group).map(({ mm }) => mm);
      return [within(name, errors, medianMm, 0.5), within(name, errors, upperMm, share)];
    }),
  ];
}
