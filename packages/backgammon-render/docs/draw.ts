// Draws the manual's pictures: `npx tsx docs/draw.ts`.
import { writeFileSync } from "node:fs";
import { renderScores } from "../src/engine";
import {
  parseAnalysis,
  type RenderOptions,
  renderBoard,
  renderMove,
  renderPlays,
  renderPosition,
  type ThemeName,
  themes,
} from "../src/index";

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const MIDDLE_GAME = "XGID=aa--BBCB-BA-bA---b-fb-a--A:1:-1:1:43:2:4:0:7:10";
const BLITZ = "XGID=aa--B-DBB---dC---bbe----B-:0:0:1:00:2:4:0:7:10";
const BEAR_OFF = "XGID=-GAB-A--------------acbd--:2:1:1:53:3:1:0:9:10";

const small = (id: string, options: RenderOptions) =>
  renderPosition(id, { width: 270, ...options });
const names = { top: "Black", bottom: "White" };

// GNU Backgammon 1.07's figures.
const { position, analysis } = parseAnalysis(`${OPENING}
    1. Cubeful 0-ply    8/5 6/5                      Eq.: +0.218
       0.551 0.174 0.013 - 0.449 0.124 0.005
    2. Cubeful 0-ply    24/23 13/10                  Eq.: -0.012 (-0.230)
       0.497 0.137 0.008 - 0.503 0.140 0.007
    3. Cubeful 0-ply    24/20                        Eq.: -0.020 (-0.239)
       0.497 0.125 0.005 - 0.503 0.135 0.004`);

const pictures: Record<string, string> = {
  opening: renderPosition(OPENING, { play: "8/5 6/5", width: 480 }),
  "bear-off": small(BEAR_OFF, { play: "5/off 3/off" }),
  turned: small(MIDDLE_GAME, { names, near: "top", home: "left", numbers: "top" }),
  marks: small(OPENING, {
    hide: ["dice", "cube", "trays", "pips", "score", "length", "crawford", "turn"],
    marks: [
      { type: "point", point: 20 },
      { type: "arrow", from: 24, to: 20 },
      { type: "label", point: 13, text: "Midpoint" },
    ],
  }),
  board: renderBoard({ cell: 18 }),
  analysis: renderPosition(position, { analysis, names, play: "24/23 13/10", width: 420 }),
  move: renderMove(position, { analysis, names, play: "24/20", width: 720 }),
  scores: renderScores(BLITZ, { names, width: 480 }),
  plays: renderPlays(position, { analysis, width: 600 }),
};
for (const theme of Object.keys(themes) as ThemeName[]) {
  pictures[theme] = small(MIDDLE_GAME, { theme, names, play: "bar/22* 13/9" });
}

for (const [name, svg] of Object.entries(pictures)) {
  writeFileSync(new URL(`${name}.svg`, import.meta.url), `${svg}\n`);
}
