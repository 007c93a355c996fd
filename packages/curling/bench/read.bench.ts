import { measureEnd, parseEnds, parseLineScores, renderHouse } from "@games/curling";
import { formatMs, medianMs, report } from "../../../tools/timing";
import { EIGHT_STONES } from "../test/positions";

function endsFile(count: number): string {
  const rows = Array.from({ length: count }, (_, end) =>
    EIGHT_STONES.map(({ x, y, team }) => `${end >> 3},${end & 7},${x},${y},${team}\n`).join(""),
  );
  return `game,end,x_m,y_m,team\n${rows.join("")}`;
}

const GAME = "Ash * 0 2 0 0 1 0 3 X 6\nBirch 0 0 1 1 0 1 0 X 3\n";

// Two sizes, to show that the cost grows in line with the input.
for (const count of [1000, 10_000]) {
  const [ends, games] = [endsFile(count), GAME.repeat(count)];
  const measureAll = () => parseEnds(ends).ends.map(({ stones }) => measureEnd(stones));
  report(`read and measure ${count} ends`, formatMs(medianMs(measureAll, { runs: 3 })));
  report(
    `read ${count} pasted games`,
    formatMs(medianMs(() => parseLineScores(games), { runs: 3 })),
  );
}
report("renderHouse: eight stones", formatMs(medianMs(() => renderHouse(EIGHT_STONES))));
