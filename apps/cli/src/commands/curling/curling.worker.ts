import { playGame } from "@games/curling";
import { seating } from "@games/internal/match";
import { serveJobs } from "../../workers/serve";
import type { Match, PlayedGame } from "./play";

serveJobs<Match, PlayedGame>(({ players, options, seed, keepsShots }) => (index, onProgress) => {
  // Both games of a pair have the same errors, and each player has the first hammer in one.
  const firstHammer = seating(index, 2)[0] === 0 ? "red" : "yellow";
  const game = playGame(players, {
    ...options,
    firstHammer,
    seed: seed + (index >> 1),
    onProgress,
  });
  const ends = game.ends.map(({ points }) => points!);
  return { firstHammer, ends, log: keepsShots ? game : undefined };
});
