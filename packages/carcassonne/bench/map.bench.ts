import { CarcassonneMap, E, N, tile06, tile08 } from "@games/carcassonne";
import { formatMs, medianMs, report } from "../../../tools/timing";

const [road, city] = [tile06.rotate(), tile08.rotate()];

// A long trace's result outlives the young generation, so the collector has to copy it. Making a
// list of that shape and nothing else shows how much of the time that takes.
function makeSteps(length: number): number[][] {
  const steps: number[][] = [];
  for (let x = 0; x < length; x++) steps.push([x, 0, 3, 1]);
  return steps;
}

for (const length of [10_000, 100_000]) {
  const map = new CarcassonneMap();
  for (let step = 1; step < length; step++) {
    map.add(step, 0, road);
    map.add(0, step, city);
  }
  const tiles = `${length.toLocaleString("en")} tiles`;
  const floor = `${formatMs(medianMs(() => makeSteps(length)))} to make such a list alone`;
  report(`trace a road of ${tiles}`, formatMs(medianMs(() => map.traceRoad(0, 0, E))), floor);
  report(`trace a city of ${tiles}`, formatMs(medianMs(() => map.traceCity(0, 0, N))));
}
