import { CarcassonneMap, E, N, tile06, tile08 } from "@games/carcassonne";
import { formatMs, medianMs, report } from "../../../tools/timing";

const [road, city] = [tile06.rotate(), tile08.rotate()];

// Ten times the tiles should take about ten times as long.
for (const length of [10_000, 100_000]) {
  const map = new CarcassonneMap();
  for (let step = 1; step < length; step++) {
    map.add(step, 0, road);
    map.add(0, step, city);
  }
  const tiles = `${length.toLocaleString("en")} tiles`;
  report(`trace a road of ${tiles}`, formatMs(medianMs(() => map.traceRoad(0, 0, E))));
  report(`trace a city of ${tiles}`, formatMs(medianMs(() => map.traceCity(0, 0, N))));
}
