// The small pictures that stand on tiles, each about its own centre and always upright.
import { palette, tag } from "@games/internal";
import { cloth, grain, pennant, wine } from "./badges";
import { COLORS } from "./colors";
import { disc, dot, line, moved, patch, shape } from "./pen";

function longHouse(roof: string): string {
  return (
    shape(COLORS.plaster, "M-5.5-.5h11v5h-11z") +
    shape(roof, "M-6.5 0l2-5h9l2 5z") +
    patch(COLORS.outline, "M-3.6 1.6h1.8v2.9h-1.8zM1 1.4h2v1.6h-2z")
  );
}

function gabledHouse(roof: string): string {
  return (
    shape(COLORS.shade, "M0-1h5.5v6h-5.5z") +
    shape(roof, "M-2.5-6h6l3 5.4h-6z") +
    shape(COLORS.plaster, "M-5.5 5v-6l3-5 3 5v6z") +
    patch(COLORS.outline, "M-3.4 1.8h1.8v3.2h-1.8zM-3.1-2h1.2v1.5h-1.2z")
  );
}

function tower(roof: string): string {
  return (
    shape(COLORS.stone, "M-3.4-3v6q3.4 2 6.8 0v-6z") +
    shape(roof, "M-4.4-2.6l4.4-6 4.4 6q-4.4 1.8-8.8 0z") +
    patch(COLORS.outline, "M-.6-.2h1.2v2.2h-1.2z")
  );
}

function tree(): string {
  const crown = "M-3.5 2.5a3 3 0 0 1-.8-5.3a4.4 4.4 0 0 1 8.6 0a3 3 0 0 1-.8 5.3z";
  return (
    line(COLORS.outline, 1.5, "M0 2v3.5") +
    tag("path", { d: crown, fill: COLORS.leaves, stroke: COLORS.darkLeaves }) +
    line("#86b86a", 1, "M-2.4-3a2.6 2.6 0 0 1 2.4-1.8")
  );
}

function cathedral(): string {
  return (
    tag("circle", { r: 25, fill: COLORS.stone, stroke: COLORS.darkStone }) +
    shape(COLORS.shade, "M-21 17v-11l6-5h30l6 5v11z") +
    shape(COLORS.plaster, "M-7 18v-21l7-8 7 8v21zM-16 18v-28h9v28zM7 18v-28h9v28z") +
    shape(COLORS.slate, "M-17-10l5.5-16 5.5 16zM6-10l5.5-16 5.5 16z") +
    line(COLORS.outline, 0.9, "M0-11v-6M-2-15h4") +
    disc(palette.yellow, 3.6, 0, 0) +
    line(COLORS.outline, 0.5, "M-3.6 0h7.2M0-3.6v7.2") +
    patch(COLORS.outline, "M-3.5 18v-6q0-3 3.5-5 3.5 2 3.5 5v6z") +
    line(COLORS.outline, 2, "M-11.5-6v4M11.5-6v4M-11.5 6v5M11.5 6v5")
  );
}

/** Beds of roses round a fountain, within a hedge. */
function garden(): string {
  const bed = "M2.2-2.2v-8.2a10.6 10.6 0 0 1 8.2 8.2z";
  const roses =
    dot("#fde3ea", 1, 4.2, -7.2) + dot("#fde3ea", 1, 7.2, -4.2) + dot("#fde3ea", 0.8, 4.4, -4.4);
  const beds = [0, 90, 180, 270].map((angle) =>
    tag("g", { transform: `rotate(${angle})` }, patch("#e0457b", bed), roses),
  );
  const ring = { r: 12.6, fill: COLORS.road };
  return (
    tag("circle", { ...ring, stroke: COLORS.darkLeaves, "stroke-width": 4 }) +
    tag("circle", { ...ring, stroke: COLORS.leaves, "stroke-width": 2.4 }) +
    patch(COLORS.road, "M-2 10h4v4.6h-4z") +
    beds.join("") +
    tag("circle", { r: 3.2, fill: COLORS.water, stroke: COLORS.road, "stroke-width": 1.4 })
  );
}

/** Crags, with the water falling out of a cleft between them. */
function spring(): string {
  return (
    shape("#8d8f93", "M-25 5l5-15 7-4 6-13 8-3 7 11 8 3 8 13 1 8-9 3-9-5h-14l-9 5z") +
    patch("#b4b6b8", "M-20-10l7-4 6-13 8-3-4 12-6 9-5 3-8 10zM8-19l8 3 3 5-7 1z") +
    shape(COLORS.outline, "M-7 0v-8q0-7 7-7t7 7v8z") +
    tag("path", { d: "M-4.5-9q4.5-3 9 0l2 17h-13z", fill: COLORS.water, stroke: "none" }) +
    line("#fff", 1.1, "M-2-7l-1 11M2-6l1 11M-7 8q2-2.5 3.5 0t3.5 0 3.5 0 3.5 0")
  );
}

const SPRITES = {
  house: () => longHouse(COLORS.tiles),
  paleHouse: () => longHouse(COLORS.paleTiles),
  gabledHouse: () => gabledHouse(COLORS.tiles),
  paleGabledHouse: () => gabledHouse(COLORS.paleTiles),
  slateHouse: () => gabledHouse(COLORS.slate),
  tower: () => tower(COLORS.slate),
  gate: () =>
    shape(COLORS.stone, "M-7 5.5v-12h2.8v2h2.8v-2h2.8v2h2.8v-2h2.8v12z") +
    patch(COLORS.outline, "M-3 5.5v-4.5a3 3 0 0 1 6 0v4.5z"),
  village: () =>
    tag("circle", { r: 11, fill: COLORS.road, stroke: COLORS.verge }) +
    moved(4, -4, 1, gabledHouse(COLORS.slate)) +
    moved(-3, 3, 1.05, longHouse(COLORS.tiles)),
  monastery: () =>
    moved(17, -5, 1.1, tree()) +
    shape(COLORS.plaster, "M-5 1h23v12h-23z") +
    shape(COLORS.tiles, "M-5-7h20l5 9h-25z") +
    shape(COLORS.plaster, "M-18 14v-16l4-4v-8h8v8l4 4v16z") +
    shape(
      COLORS.tiles,
      "M-15.5-13.5l5.5-7.5 5.5 7.5zM-14-7l-6 6 1.5 1.5 4.5-4.5zM-6-7l6 6-1.5 1.5-4.5-4.5z",
    ) +
    line(COLORS.outline, 0.9, "M-10-21v-4.5M-11.8-23.8h3.6") +
    patch(COLORS.outline, "M-13 14v-5a3 3 0 0 1 6 0v5zM-11.3-8v-2.5a1.3 1.3 0 0 1 2.6 0v2.5z") +
    disc(palette.yellow, 1.9, -10, 0.5) +
    line(COLORS.outline, 2, "M2.5 6v3M8 6v3M13.5 6v3"),
  inn: () =>
    tag("ellipse", { cx: 4, cy: 8, rx: 9, ry: 4.5, fill: COLORS.water, stroke: COLORS.shore }) +
    shape(COLORS.darkStone, "M1-13h3v5h-3z") +
    shape(COLORS.plaster, "M-10-3h16v10h-16z") +
    line(COLORS.wood, 0.9, "M-10 1h16M-5-3v4M1-3v4") +
    shape(palette.red, "M-12-2.5l3.5-8h13l3.5 8z") +
    patch(COLORS.outline, "M-3.8 7v-3a1.8 1.8 0 0 1 3.6 0v3z") +
    line(COLORS.outline, 0.9, "M6-1.5h7") +
    shape(palette.yellow, "M8-.5h4.5v4h-4.5z"),
  garden,
  cathedral,
  smallCathedral: () => moved(0, 0, 0.5, cathedral()),
  pennant,
  wine,
  grain,
  cloth,
  spring,
  smallSpring: () => moved(0, 0, 0.6, spring()),
  boat: () =>
    shape(COLORS.wood, "M-7 2h14q-2 4-5 4h-4q-3 0-5-4z") +
    shape(COLORS.plaster, "M-1-9v9.5h7z") +
    line(COLORS.outline, 0.8, "M-1-9v11"),
  tree,
  bush: () =>
    tag("path", {
      d: "M-4 2a2.3 2.3 0 0 1 1.5-3.6a2.8 2.8 0 0 1 5 0a2.3 2.3 0 0 1 1.5 3.6z",
      fill: COLORS.leaves,
      stroke: COLORS.darkLeaves,
    }),
  tuft: () => line("#7aa14c", 0.9, "M-4 0l-1-2.5M-2.5 0v-3.5M-1 0l1-2.5M3 4l-.8-2.2M4.5 4l.8-2.6"),
  flowers: () => line("#fbf6d8", 1.6, "M-3-1h.1M1-3h.1M2.5 2h.1"),
};

export type SpriteName = keyof typeof SPRITES;

export function drawSprite(name: SpriteName): string {
  const pen = {
    stroke: COLORS.outline,
    "stroke-width": 0.6,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  };
  return tag("g", pen, SPRITES[name]());
}
