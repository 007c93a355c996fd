import { aim, simulate } from "@games/curling";
import { formatMs, medianMs, report } from "../../../tools/timing";
import { cluster, EIGHT_STONES, LONE_DRAW, TAKE_OUT } from "../test/positions";
import { simulateByStepping } from "../test/stepping";

const BATCH = 1000;
const CASES = [
  ["lone draw", [], LONE_DRAW],
  ["eight-stone take-out", EIGHT_STONES, TAKE_OUT],
  ["take-out into 15 frozen stones", cluster(15), TAKE_OUT],
] as const;

// Results are kept, so that the compiler cannot leave out the work of making them.
const kept: unknown[] = [];

function eachMs(work: () => unknown): number {
  const batch = () => {
    for (let call = 0; call < BATCH; call++) kept[call & 1] = work();
  };
  return medianMs(batch) / BATCH;
}

for (const [name, stones, shot] of CASES) {
  const ms = eachMs(() => simulate(stones, shot));
  const steppingMs = medianMs(() => simulateByStepping(stones, shot));
  const times = Math.round(steppingMs / ms).toLocaleString("en");
  const rate = `${Math.round(1000 / ms).toLocaleString("en")}/s`;
  report(
    `simulate: ${name}`,
    rate,
    `${formatMs(ms)}; ${times} × stepping, at ${formatMs(steppingMs)}`,
  );
}
report(
  "simulate: eight-stone take-out, with paths",
  formatMs(eachMs(() => simulate(EIGHT_STONES, TAKE_OUT, { paths: true }))),
);
report("aim: a draw to the button", formatMs(eachMs(() => aim({ x: 0, y: 0 }))));
