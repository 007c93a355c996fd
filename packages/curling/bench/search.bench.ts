import { bestShots } from "@games/curling";
import { formatMs, medianMs, report } from "../../../tools/timing";
import { cluster, EIGHT_STONES } from "../test/positions";

const CASES = [
  ["last stone, open house", [], 1],
  ["last stone, eight stones", EIGHT_STONES, 1],
  ["last stone, 15 frozen stones", cluster(15), 1],
  ["with the reply, eight stones", EIGHT_STONES, 2],
] as const;

for (const [name, stones, stonesLeft] of CASES) {
  const search = () => bestShots(stones, { team: "red", stonesLeft });
  report(`bestShots: ${name}`, formatMs(medianMs(search, { timeMs: 0, runs: 3 })));
}
