import { bestShots, forecastEnd } from "@games/curling";
import { formatMs, medianMs, report } from "../../../tools/timing";
import { cluster, EIGHT_STONES } from "../test/positions";

const CASES = [
  ["last stone, open house", [], 1],
  ["last stone, eight stones", EIGHT_STONES, 1],
  ["last stone, 15 frozen stones", cluster(15), 1],
  ["first stone", [], 16],
  ["eight stones, eight to come", EIGHT_STONES, 8],
  ["14 frozen stones, two to come", cluster(14), 2],
] as const;
const BATCH = 100;
const skill = "machine";

for (const [name, stones, stonesLeft] of CASES) {
  const search = () => bestShots(stones, { team: "red", stonesLeft, skill });
  report(`bestShots: ${name}`, formatMs(medianMs(search, { timeMs: 0, runs: 3 })));
}
for (const timeMs of [30, 300]) {
  const search = () => bestShots(EIGHT_STONES, { team: "red", stonesLeft: 8, skill, timeMs });
  report(`bestShots: given ${timeMs} ms`, formatMs(medianMs(search, { timeMs: 0, runs: 3 })));
}

const options = { hammer: "red", stonesLeft: 8, skill, game: { lead: 0, endsLeft: 10 } } as const;
const forecasts = () => Array.from({ length: BATCH }, () => forecastEnd(EIGHT_STONES, options));
report("forecastEnd: eight stones, with the game", formatMs(medianMs(forecasts) / BATCH));
