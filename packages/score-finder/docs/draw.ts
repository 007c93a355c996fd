// Draws the README's picture: `npx tsx packages/score-finder/docs/draw.ts`.
import { writeFileSync } from "node:fs";
import { likelyScorecards, renderLikely } from "@games/score-finder";

const likely = likelyScorecards({ score: 650, xCount: 10, round: "wa720-70" });
writeFileSync(new URL("likely.svg", import.meta.url), `${renderLikely(likely)}\n`);
