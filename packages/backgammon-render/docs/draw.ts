// Draws the README's gallery: `npx tsx docs/draw.ts`.
import { writeFileSync } from "node:fs";
import {
  type RenderOptions,
  renderBoard,
  renderPosition,
  type ThemeName,
  themes,
} from "../src/index";

const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const MIDDLE_GAME = "XGID=aa--BBCB-BA-bA---b-fb-a--A:1:-1:1:43:2:4:0:7:10";
const BEAR_OFF = "XGID=-GAB-A--------------acbd--:2:1:1:53:3:1:0:9:10";

const small = (id: string, options: RenderOptions) =>
  renderPosition(id, { width: 270, ...options });
const names = { top: "Black", bottom: "White" };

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
};
for (const theme of Object.keys(themes) as ThemeName[]) {
  pictures[theme] = small(MIDDLE_GAME, { theme, names, play: "bar/22* 13/9" });
}

for (const [name, svg] of Object.entries(pictures)) {
  writeFileSync(new URL(`${name}.svg`, import.meta.url), `${svg}\n`);
}
