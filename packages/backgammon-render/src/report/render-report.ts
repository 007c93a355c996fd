// A season's report as pages: its text and tables, a chart, and a diagram of each example.
import {
  checkOptions,
  fitText,
  palette,
  pictureSize,
  svgDocument,
  tag,
  textTag,
} from "@games/internal";
import {
  type Block,
  flow,
  headingBlock,
  PAGE,
  SMALL,
  tableBlocks,
  textBlock,
} from "@games/internal/report/blocks";
import { toPosition } from "../position/parse-position";
import { offeredBy } from "../position/wording";
import { type BookletOptions, type Figure, onPaper, renderBooklet } from "../render/render-booklet";
import { makeFigure } from "../render/render-move";
import { opponentOf } from "../rules/board";
import { describeReport, kindsWithExamples, metKinds, type ReportSection } from "./describe-report";
import { ratingChart } from "./rating-chart";
import { PLAYS_SHOWN } from "./tally";
import type { Example, KindReport, PlayerReport } from "./types";
import { KIND_NAMES, titleOf } from "./words";

/** Options of `renderReport`, as for `renderBooklet`. The theme is that of the boards. */
export type ReportOptions = Pick<BookletOptions, "title" | "theme" | "paper" | "onProgress">;

const TITLE_SIZE = 22;
const GUTTER = 22;
const LABEL_HEIGHT = 44;

/** A page has no room for folders. */
const baseName = (file: string) => file.replace(/.*[\\/]/, "");

function sectionBlocks(
  { topic, heading, table, lines }: ReportSection,
  report: PlayerReport,
): Block[] {
  const kinds: readonly KindReport[] =
    topic === "positions" ? report.positions : topic === "cube" ? report.cubeErrors : [];
  const greatest = Math.max(...[...report.positions, ...report.cubeErrors].map(({ loss }) => loss));
  const isNote = topic === "left-out" || topic === "positions" || topic === "ratings";
  return [
    headingBlock(heading, topic === "summary" ? TITLE_SIZE : undefined),
    ...(topic === "periods" && report.matches.length > 1 ? [ratingChart(report)] : []),
    ...tableBlocks(
      table,
      metKinds(kinds).map(({ loss }) => loss / (greatest || 1)),
    ),
    ...lines.map((line) => textBlock(line, isNote)),
  ];
}

/** The player who erred sits near, as on a card. */
function exampleCell(example: Example, name: string, theme: ReportOptions["theme"]) {
  const { xgid, names, analysis, made, best, loss, file, game, move } = example;
  const position = toPosition(xgid);
  const offerer = offeredBy(position);
  const near = offerer ? opponentOf(offerer) : position.turn;
  const play = position.dice ? made : undefined;
  const { draw, isWide } = makeFigure(position, {
    names,
    analysis,
    play,
    maxPlays: PLAYS_SHOWN,
    near,
    light: near,
    numbers: near,
  });
  const width = isWide ? PAGE.width : (PAGE.width - GUTTER) / 2;
  const svg = draw({ theme, width });
  const title = position.dice ? name : `${name}: lost ${loss.toFixed(3)}; best: ${best}`;
  const markup =
    textTag(title, { y: 12, "font-size": 12, "font-weight": "bold" }) +
    tag(
      "g",
      { "font-size": SMALL - 1, fill: palette.muted },
      textTag(fitText(`Game ${game}, move ${move} of ${baseName(file)}`, SMALL - 1, width), {
        y: 26,
      }),
      textTag(fitText(xgid, SMALL - 1, width), { y: 38 }),
    ) +
    tag("g", { transform: `translate(0 ${LABEL_HEIGHT})` }, svg);
  return { markup, height: LABEL_HEIGHT + pictureSize(svg).height + GUTTER, isWide };
}

/** Two boards fill a row: those of one play, or of two cube decisions. */
function exampleBlocks(report: PlayerReport, theme: ReportOptions["theme"]): Block[] {
  const rows: (Block & { readonly isWide?: boolean | undefined })[] = [];
  for (const { kind, examples } of kindsWithExamples(report)) {
    for (const example of examples) {
      const cell = exampleCell(example, KIND_NAMES[kind], theme);
      const open = rows.findIndex(({ isWide }) => !isWide);
      const left = rows[open];
      if (!left || cell.isWide) rows.push(cell);
      else {
        const right = tag(
          "g",
          { transform: `translate(${(PAGE.width + GUTTER) / 2} 0)` },
          cell.markup,
        );
        const height = Math.max(left.height, cell.height);
        rows[open] = { markup: left.markup + right, height, isWide: true };
      }
    }
  }
  return rows;
}

function pageFigures(blocks: readonly Block[], section: string): Figure[] {
  return flow(blocks)
    .filter(Boolean)
    .map((markup) => ({
      section,
      draw: ({ width = PAGE.width }) =>
        svgDocument(
          {
            width,
            height: (width * PAGE.height) / PAGE.width,
            viewBox: [0, 0, PAGE.width, PAGE.height],
            title: section,
            description: "A page of a season's report.",
          },
          tag("g", { fill: palette.ink }, markup),
        ),
    }));
}

/**
 * A report as numbered pages, each one SVG. Its examples show the best play beside the one made.
 *
 * @param report What `Season.report` gives.
 * @param options The title, the theme and the paper, as for `renderBooklet`.
 */
export function renderReport(
  report: PlayerReport,
  options: ReportOptions = {},
): IterableIterator<string> {
  const { title = titleOf(report), theme = "modern" } = checkOptions(options, "options", [
    "title",
    "theme",
    "paper",
    "onProgress",
  ]);
  const matches = report.matches.map((match) => ({ ...match, files: match.files.map(baseName) }));
  const text = describeReport({ ...report, matches })
    .filter(({ topic }) => topic !== "examples")
    .flatMap((section) => sectionBlocks(section, report));
  const figures = [
    ...pageFigures(text, "Figures"),
    ...pageFigures(exampleBlocks(report, onPaper(theme)), "Worst examples"),
  ];
  return renderBooklet(figures, { ...options, title, perPage: 1 });
}
