// What is drawn for each tally of a card, and the words that go with it.
import { plural } from "@games/internal";
import { spreadRatio } from "../likely/chances";
import { formatChance, shapeNote } from "../likely/notes";
import { isSpreadDetermined } from "../likely/spreads";
import type { Question } from "../query/question";
import { showScore, type Tally } from "../query/tallies";
import { formatDistance } from "../targets/distance";
import { columnsOf } from "../targets/target";
import type { Likely } from "../types";
import { type View, viewOf } from "./face";
import type { Shooting } from "./group";
import { type ChartRow, chartRows } from "./ring-chart";

export interface Panel {
  readonly title: string;
  readonly shooting: Shooting;
  readonly view: View;
  readonly rows: readonly ChartRow[];
}

function titleOf({ shots, score, target, passes }: Tally, index: number): string {
  const { distanceM } = passes[0]!;
  const scored = score === undefined ? "" : `${showScore(score, target)} in `;
  const where = distanceM ? ` at ${formatDistance(distanceM)}` : "";
  return `Pass ${index + 1}: ${scored}${plural(shots, "shot")}${where}, ${target.title}`;
}

export function panelsOf(
  likely: Likely,
  { tallies }: Question,
  seed: number,
  radius: number,
): Panel[] {
  return tallies.map((tally, index) => {
    const { target, firstColumn, passes } = tally;
    const own = <Item>(list: readonly Item[]) =>
      list.slice(firstColumn, firstColumn + target.values.length + 1);
    const card = own(likely.top[0]!.card);
    const sigma = likely.sigma! * spreadRatio(passes[0]!, tallies[0]!.passes[0]!);
    const shooting = { target, card, sigma, seed: index === 0 ? seed : (seed % 2 ** 32) + index };
    const isTrimmed = tallies.length > 1 || target.scale > 1;
    const rows = chartRows(target, own(likely.rings), card, isTrimmed);
    return { title: titleOf(tally, index), shooting, view: viewOf(shooting, radius), rows };
  });
}

export function faceNote(likely: Likely, panels: readonly Panel[], { tallies }: Question): string {
  const { view } = panels[0]!;
  const isPooled = tallies[0]!.passes.some(({ target }) => target.name !== tallies[0]!.target.name);
  const enlarged =
    panels.length > 1
      ? "A small face in the corner shows how much of it is enlarged."
      : `The face is shown as far as the ${columnsOf(view.face)[view.last]} ring.`;
  return [
    `The holes are placed at random to score the top card (chance ${formatChance(likely.top[0]!.probability)}).`,
    isPooled && "All are shown on the first face.",
    panels.some((panel) => panel.view.isWidened) &&
      "Each dot is a hole's centre. A hole that cuts a line scores the higher ring, so the rings are drawn wider by half a hole.",
    panels.some((panel) => panel.view.isEnlarged) && enlarged,
    panels.some(({ shooting }) => shooting.card.at(-1)! > 0) &&
      "Misses are drawn just off the face.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function chartNote({ sigma }: Likely, panels: readonly Panel[], question: Question): string {
  const { target, tallies } = question;
  const passes = tallies.flatMap((tally) => tally.passes);
  const where = passes.some((pass) => spreadRatio(pass, passes[0]!) !== 1)
    ? " in the first pass"
    : "";
  const spread = isSpreadDetermined(question)
    ? ` with σ = ${Number(sigma!.toPrecision(3))} ${target.unit}${where}`
    : "";
  const isTrimmed = panels.some(({ rows, shooting }) => rows.length < shooting.card.length - 1);
  return [
    `Bars are expected counts and whiskers are 90% intervals, for a round group about the centre${spread}, and room for bad shots.`,
    isTrimmed && "Rings that are almost surely empty are left out.",
    shapeNote(target),
  ]
    .filter(Boolean)
    .join(" ");
}
