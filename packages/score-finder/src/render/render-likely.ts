import {
  checkInteger,
  checkOneOf,
  checkOptions,
  checkWidth,
  fitText,
  formatNumber,
  palette,
  plural,
  svgDocument,
  tag,
  textTag,
  textWidth,
} from "@games/internal";
import { isSpreadDetermined } from "../model/fit";
import { formatChance, shapeNote } from "../model/notes";
import { describeRules, describeTotals } from "../query/describe";
import type { Question } from "../query/question";
import type { Likely, LikelyCard } from "../types";
import { checkLikely } from "./check-likely";
import { drawFace, type View, viewOf } from "./face";
import { chartRows, drawRingChart, leastChartHeight } from "./ring-chart";

const MARGIN = 28;
const FACE_RADIUS = 190;
const CHART_WIDTH = 424;
const GUTTER = 40;
const NOTE_SIZE = 12;
const NOTE_LEADING = 17;

/** How `renderLikely` draws. */
export interface RenderLikelyOptions {
  /** The width in pixels: 900 by default, or 480 for the tall layout. */
  readonly width?: number | undefined;
  /** The face beside the chart (the default), or above it for a narrow screen or column. */
  readonly layout?: "wide" | "tall" | undefined;
  /** Picks the illustrative group: 0 by default. */
  readonly seed?: number | undefined;
}

/** Some markup, and the y at which it ends. */
interface Block {
  readonly markup: string;
  readonly bottom: number;
}

function paragraph(text: string, x: number, top: number, room: number, size = NOTE_SIZE): Block {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= room) lines[lines.length - 1] = longer;
    else lines.push(fitText(word, size, room));
  }
  const leading = (NOTE_LEADING * size) / NOTE_SIZE;
  const texts = lines.map((line, index) => textTag(line, { x, y: top + size + index * leading }));
  return {
    markup: tag("g", { "font-size": size, fill: palette.muted }, ...texts),
    bottom: top + lines.length * leading,
  };
}

function caption(heading: string, text: string, x: number, top: number, room: number): Block {
  const { markup, bottom } = paragraph(text, x, top + NOTE_LEADING + 1, room);
  const style = { "font-size": NOTE_SIZE + 1, "font-weight": "bold", fill: palette.ink };
  return { markup: textTag(heading, { x, y: top + NOTE_SIZE, ...style }) + markup, bottom };
}

function faceNote({ card, probability }: LikelyCard, view: View, { columns }: Question): string {
  return [
    `The holes are placed at random to score the top card (chance ${formatChance(probability)}).`,
    view.hasShadedHoles &&
      "Shading shows their true size: one that cuts a line scores the higher ring.",
    view.isEnlarged && `The face is shown as far as the ${columns[view.last]} ring.`,
    card.at(-1)! > 0 && "Misses are drawn just off the face.",
  ]
    .filter(Boolean)
    .join(" ");
}

function chartNote(question: Question, sigma: number): string {
  const { target } = question;
  const spread = isSpreadDetermined(question)
    ? ` with σ = ${Number(sigma.toPrecision(3))} ${target.unit}`
    : "";
  return `Bars are expected counts and whiskers are 90% intervals, for a round group about the centre${spread}. ${shapeNote(target) ?? ""}`.trim();
}

function describePicture(likely: Likely, conditions: string, shots: number): string {
  const rings = likely.rings
    .filter(({ high }) => high > 0)
    .map(({ ring, expected, low, high }) => `${ring}: ${expected.toFixed(1)} (${low} to ${high})`);
  return `${conditions}. A target face with an illustrative group of ${plural(shots, "shot")} that scores the top card, and a bar chart of each ring's expected count and 90% interval. ${rings.join("; ")}`;
}

/**
 * An SVG of a result of `likelyScorecards`: the face with an illustrative group that scores the top
 * card, and a bar chart of the rings with their intervals.
 */
export function renderLikely(likely: Likely, options: RenderLikelyOptions = {}): string {
  const question = checkLikely(likely);
  const { layout = "wide", seed = 0 } = checkOptions(options, "options", [
    "width",
    "layout",
    "seed",
  ]);
  const isWide = checkOneOf(layout, "layout", ["wide", "tall"]) === "wide";
  const inner = isWide ? 2 * FACE_RADIUS + GUTTER + CHART_WIDTH : CHART_WIDTH;
  const pageWidth = inner + 2 * MARGIN;
  const { width = pageWidth } = options;
  checkWidth(width);

  const { target, round, shots } = question;
  const { card } = likely.top[0]!;
  const shooting = { target, card, sigma: likely.sigma!, seed: checkInteger(seed, "seed") };
  const view = viewOf(shooting, FACE_RADIUS);
  const rows = chartRows(target, likely.rings, card);
  const title = describeTotals(question);
  const conditions = [
    ...(round ? [`${round.title} round`] : []),
    target.title,
    ...(target.scoring === "outer-ten" ? [] : [`${target.scoring} scoring`]),
    ...describeRules(question, likely.query),
  ].join("\u00a0· ");

  const subtitle = paragraph(conditions, MARGIN, MARGIN + 28, inner, 14);
  const top = subtitle.bottom + 28;
  const faceRoom = isWide ? 2 * FACE_RADIUS : inner;
  const chartHeight = Math.max(leastChartHeight(rows), isWide ? 2 * FACE_RADIUS : 0);
  const captionTop = top + (isWide ? chartHeight : 2 * FACE_RADIUS) + 18;
  const faceCaption = caption(
    "Illustration, not the real shots",
    faceNote(likely.top[0]!, view, question),
    MARGIN,
    captionTop,
    faceRoom,
  );
  const chartX = pageWidth - MARGIN - CHART_WIDTH;
  const chartY = isWide ? top : faceCaption.bottom + 24;
  const chartCaption = caption(
    "Shots in each ring",
    chartNote(question, shooting.sigma),
    chartX,
    chartY + chartHeight + 18,
    CHART_WIDTH,
  );
  const pageHeight = Math.ceil(Math.max(faceCaption.bottom, chartCaption.bottom) + MARGIN - 6);

  const at = (x: number, y: number, markup: string) =>
    tag("g", { transform: `translate(${formatNumber(x)} ${formatNumber(y)})` }, markup);
  const ruleY = subtitle.bottom + 8;
  return svgDocument(
    {
      width,
      height: (width * pageHeight) / pageWidth,
      viewBox: [0, 0, pageWidth, pageHeight],
      title: `Likely scorecards for ${title}`,
      description: describePicture(likely, conditions, shots),
    },
    tag("rect", { width: pageWidth, height: pageHeight, fill: palette.paper }),
    textTag(title, {
      x: MARGIN,
      y: MARGIN + 18,
      "font-size": 22,
      "font-weight": "bold",
      fill: palette.ink,
    }),
    subtitle.markup,
    tag("line", { x1: MARGIN, x2: MARGIN + inner, y1: ruleY, y2: ruleY, stroke: palette.rule }),
    at(MARGIN + faceRoom / 2, top + FACE_RADIUS, drawFace(shooting, view)),
    faceCaption.markup,
    at(chartX, chartY, drawRingChart(rows, CHART_WIDTH, chartHeight)),
    chartCaption.markup,
  );
}
