// Draws the manual's pictures: `npx tsx packages/score-finder/docs/draw.ts`.
import { writeFileSync } from "node:fs";
import { likelyScorecards, type Query, renderLikely } from "@games/score-finder";

function draw(name: string, query: Query): void {
  writeFileSync(new URL(name, import.meta.url), `${renderLikely(likelyScorecards(query))}\n`);
}

draw("likely.svg", { score: 650, xCount: 10, round: "wa720-70" });
draw("passes.svg", { score: 809, hits: 137, golds: 29, round: "york", subtotals: [344, 301, 164] });
