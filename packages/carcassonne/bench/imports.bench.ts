// Reading a whole game from a link and from a log.
import { parseGame, playRandomGame } from "@games/carcassonne";
import { formatMs, medianMs, report } from "../../../tools/timing";
import { toArenaLog, toArenaTurn, toLabLink } from "../test/other-formats";

// A real log has about 800 notices in 200 KB, most of which a reader passes over.
const PASSED_OVER = Array(10).fill(["simpleNote", { log: "-".repeat(200) }]);

const turns = playRandomGame({ seed: 1, record: true }).record.moves.map(toArenaTurn);
const notices = turns.flatMap((turn, at) => [
  ["playTile", { player_id: (at % 2) + 1, ...turn }],
  ...PASSED_OVER,
]);
const inputs = {
  "CarcassonneLab link": toLabLink(turns, ["Ann Ash", "Bob Birch"]),
  "Board Game Arena log": JSON.stringify(toArenaLog(...notices)),
};
for (const [form, text] of Object.entries(inputs)) {
  const ms = medianMs(() => parseGame(text));
  report(`read and replay a whole game's ${form}`, formatMs(ms), `${text.length} bytes`);
}
