import {
  checkArray,
  checkInteger,
  checkOneOf,
  checkOptions,
  checkWidth,
  formatNumber,
  InputError,
  palette,
  plural,
  svgDocument,
  tag,
} from "@games/internal";
import { describeRules, describeTotals } from "../query/describe";
import { type Question, questionOf } from "../query/question";
import type { Likely } from "../types";
import { drawFace } from "./face";
import { chartNote, faceNote, type Panel, panelsOf } from "./panels";
import { drawRingChart, leastChartHeight } from "./ring-chart";
import { type Block, caption, heading, paragraph } from "./text";

const MARGIN = 28;
const FACE_RADIUS = 190;
const PASS_FACE_RADIUS = 125;
const CHART_WIDTH = 424;
const GUTTER = 40;
const WIDE = 2 * FACE_RADIUS + GUTTER + CHART_WIDTH;
const FACE_CAPTION = "Illustration, not the real shots";
const CHART_CAPTION = "Shots in each ring";

/** How `renderLikely` draws. */
export interface RenderLikelyOptions {
  /** The width in pixels: 900 by default, or 480 for the tall layout. */
  readonly width?: number | undefined;
  /** The face beside the chart (the default), or above it for a narrow screen or column. */
  readonly layout?: "wide" | "tall" | undefined;
  /** Picks the illustrative group: 0 by default. */
  readonly seed?: number | undefined;
}

/** Where the faces and the charts stand across the page. */
interface Page {
  readonly isWide: boolean;
  readonly inner: number;
  readonly radius: number;
  readonly faceRoom: number;
  readonly chartX: number;
  readonly chartWidth: number;
}

interface Notes {
  readonly face: string;
  readonly chart: string;
}

function pageOf(isWide: boolean, radius: number): Page {
  const inner = isWide ? WIDE : CHART_WIDTH;
  const faceRoom = isWide ? 2 * radius : inner;
  const chartWidth = isWide ? inner - faceRoom - GUTTER : inner;
  return { isWide, inner, radius, faceRoom, chartWidth, chartX: MARGIN + inner - chartWidth };
}

function at(x: number, y: number, markup: string): string {
  return tag("g", { transform: `translate(${formatNumber(x)} ${formatNumber(y)})` }, markup);
}

function rule(y: number, { inner }: Page): string {
  return tag("line", { x1: MARGIN, x2: MARGIN + inner, y1: y, y2: y, stroke: palette.rule });
}

function joined(...blocks: Block[]): Block {
  const markup = blocks.map((block) => block.markup).join("");
  return { markup, bottom: Math.max(...blocks.map(({ bottom }) => bottom)) };
}

function faceBlock({ shooting, view }: Panel, top: number, { radius, faceRoom }: Page): Block {
  const markup = at(MARGIN + faceRoom / 2, top + radius, drawFace(shooting, view));
  return { markup, bottom: top + 2 * radius };
}

/** The charts of all the `panels` have one scale. */
function chartBlock({ rows }: Panel, panels: readonly Panel[], top: number, page: Page): Block {
  const height = Math.max(leastChartHeight(rows), page.isWide ? 2 * page.radius : 0);
  const largest = panels
    .flatMap((panel) => panel.rows)
    .reduce((most, { expected, high }) => Math.max(most, expected, high), 1);
  const markup = at(page.chartX, top, drawRingChart(rows, largest, page.chartWidth, height));
  return { markup, bottom: top + height };
}

function drawOneTally(panel: Panel, notes: Notes, top: number, page: Page): Block {
  const { isWide, faceRoom, chartX, chartWidth } = page;
  const face = faceBlock(panel, top, page);
  const faceCaption = caption(FACE_CAPTION, notes.face, MARGIN, face.bottom + 18, faceRoom);
  const chart = chartBlock(panel, [panel], isWide ? top : faceCaption.bottom + 24, page);
  return joined(
    face,
    faceCaption,
    chart,
    caption(CHART_CAPTION, notes.chart, chartX, chart.bottom + 18, chartWidth),
  );
}

function drawPasses(panels: readonly Panel[], notes: Notes, start: number, page: Page): Block {
  const { isWide, inner } = page;
  let top = start;
  const blocks = panels.map((panel) => {
    const title = heading(panel.title, MARGIN, top + 8, inner, 15);
    const face = faceBlock(panel, top + 24, page);
    const { markup, bottom } = joined(
      face,
      chartBlock(panel, panels, isWide ? top + 24 : face.bottom + 16, page),
    );
    top = bottom + 36;
    return { markup: title + markup + rule(bottom + 16, page), bottom };
  });
  const room = isWide ? (inner - GUTTER) / 2 : inner;
  const faces = caption(FACE_CAPTION, notes.face, MARGIN, top - 4, room);
  const charts = caption(
    CHART_CAPTION,
    notes.chart,
    MARGIN + inner - room,
    isWide ? top - 4 : faces.bottom + 12,
    room,
  );
  return joined(...blocks, faces, charts);
}

function conditionsOf(question: Question): string {
  const { round, tallies } = question;
  const targets = tallies.flatMap(({ passes }) => passes.map(({ target }) => target));
  const scorings = targets.filter(({ scoring }) => scoring !== "outer-ten");
  return [
    ...(round ? [/round|,/i.test(round.title) ? round.title : `${round.title} round`] : []),
    ...new Set(tallies.length > 1 ? [] : targets.map(({ title }) => title)),
    ...new Set(scorings.map(({ scoring }) => `${scoring} scoring`)),
    ...describeRules(question),
  ].join("\u00a0· ");
}

function describePicture(likely: Likely, conditions: string, { shots, tallies }: Question): string {
  const rings = likely.rings
    .filter(({ high }) => high > 0)
    .map(({ ring, expected, low, high }) => `${ring}: ${expected.toFixed(1)} (${low} to ${high})`);
  const faces = tallies.length > 1 ? "A target face for each pass" : "A target face";
  return `${conditions}. ${faces} with an illustrative group of ${plural(shots, "shot")} that scores the top card, and a bar chart of each ring's expected count and 90% interval. ${rings.join("; ")}`;
}

/**
 * An SVG of a result of `likelyScorecards`: the face with an illustrative group that scores the top
 * card, and a bar chart of the rings with their intervals. A card of several passes has both for each.
 */
export function renderLikely(likely: Likely, options: RenderLikelyOptions = {}): string {
  if (checkArray(likely.top, "likely.top").length === 0) {
    const reason = "there is no card to draw; the query has no answer, or top was 0";
    throw new InputError("nothing-to-draw", reason, { field: "likely.top" });
  }
  const question = questionOf(likely.query);
  const { layout = "wide", seed = 0 } = checkOptions(options, "options", [
    "width",
    "layout",
    "seed",
  ]);
  const isWide = checkOneOf(layout, "layout", ["wide", "tall"]) === "wide";
  const isByPass = question.tallies.length > 1;
  const page = pageOf(isWide, isByPass ? PASS_FACE_RADIUS : FACE_RADIUS);
  const pageWidth = page.inner + 2 * MARGIN;
  const { width = pageWidth } = options;
  checkWidth(width);

  const panels = panelsOf(likely, question, checkInteger(seed, "seed"), page.radius);
  const notes = {
    face: faceNote(likely, panels, question),
    chart: chartNote(likely, panels, question),
  };
  const title = describeTotals(question);
  const conditions = conditionsOf(question);
  const subtitle = paragraph(conditions, MARGIN, MARGIN + 28, page.inner, 14);
  const top = subtitle.bottom + 28;
  const body = isByPass
    ? drawPasses(panels, notes, top, page)
    : drawOneTally(panels[0]!, notes, top, page);
  const pageHeight = Math.ceil(body.bottom + MARGIN - 6);
  return svgDocument(
    {
      width,
      height: (width * pageHeight) / pageWidth,
      viewBox: [0, 0, pageWidth, pageHeight],
      title: `Likely scorecards for ${title}`,
      description: describePicture(likely, conditions, question),
    },
    tag("rect", { width: pageWidth, height: pageHeight, fill: palette.paper }),
    heading(title, MARGIN, MARGIN + 18, page.inner, 22),
    subtitle.markup,
    rule(subtitle.bottom + 8, page),
    body.markup,
  );
}
