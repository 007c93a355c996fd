// The engine's time for a position at each depth, on one core.
import { parseMatch } from "@games/backgammon-render";
import { analyzePosition } from "@games/backgammon-render/engine";
import { formatMs, medianMs, report } from "../../../tools/timing";
import { clubMatch } from "../test/club-match";

const positions = [1, 2, 3]
  .flatMap((seed) => parseMatch(clubMatch(seed)).games)
  .flatMap(({ actions }) => actions)
  .filter((_, index) => index % 10 === 0)
  .map(({ position }) => position);

for (const plies of [0, 1, 2, 3]) {
  const all = medianMs(() => positions.map((position) => analyzePosition(position, { plies })), {
    runs: 1,
  });
  report(`analysing a position at ${plies} plies`, formatMs(all / positions.length));
}
