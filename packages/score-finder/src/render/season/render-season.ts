// A club's season as pages: one for the club, and then each archer's.
import { checkObject, checkOptions, checkString, fitText, groupBy } from "@games/internal";
import { type Block, headingBlock, tableBlocks, textBlock } from "@games/internal/report/blocks";
import { drawPages } from "@games/internal/report/pages";
import { paperOf } from "@games/internal/report/paper";
import { sentence } from "../../count/why-no-card";
import {
  archerSections,
  clubSections,
  describeKey,
  type SeasonSection,
} from "../../season/describe-season";
import type { ArcherSeason, ClubSeason } from "../../season/types";
import { handicapChart } from "./handicap-chart";

const TITLE_SIZE = 18;
/** A longer name would push the bow and the season out of its heading. */
const NAME_ROOM = 330;
const HEADING_SIZE = 12.5;

/** How `renderSeason` draws. */
export interface RenderSeasonOptions {
  /** At the head of each page: `Handicaps and classes` by default. */
  readonly title?: string | undefined;
  /** `"a4"` by default. */
  readonly paper?: "a4" | "letter" | undefined;
}

const notesOf = (lines: readonly string[]) => lines.map((line) => textBlock(line, true));

function blocksOf({ heading, table, lines }: SeasonSection, size: number): Block[] {
  return [headingBlock(heading, size), ...tableBlocks(table), ...notesOf(lines)];
}

function archerBlocks(archer: ArcherSeason): Block[] {
  const [scores, ...others] = archerSections({
    ...archer,
    name: fitText(archer.name, TITLE_SIZE, NAME_ROOM),
  });
  const [handicap, ...notes] = scores!.lines;
  return [
    headingBlock(scores!.heading, TITLE_SIZE),
    { ...textBlock(handicap!, false), staysWithNext: true },
    handicapChart(archer),
    ...tableBlocks(scores!.table),
    ...notesOf(notes),
    ...others.flatMap((section) => blocksOf(section, HEADING_SIZE)),
  ];
}

/**
 * A club's season as numbered pages, each one SVG. Each archer starts a page, with a chart of each
 * handicap. The club's page is first, unless there is one archer and nothing to look into.
 *
 * @param season As `keepSeason` gave it.
 * @param options The title at the head of each page, and the paper, which is A4 by default.
 */
export function renderSeason(season: ClubSeason, options: RenderSeasonOptions = {}): string[] {
  const { title = "Handicaps and classes", paper } = checkOptions(options, "options", [
    "title",
    "paper",
  ]);
  const { archers, leftOut, warnings } = checkObject(season, "season");
  const chapters = Array.from(
    groupBy(archers, ({ name }) => name),
    ([name, own]) => ({
      section: name,
      description: `The handicap of ${name} as a chart, with tables of scores, bests and classes.`,
      blocks: [...own.flatMap(archerBlocks), ...notesOf(describeKey(season))],
    }),
  );
  const doubts = {
    heading: "To look into",
    table: [],
    lines: warnings.map(({ message }) => sentence(message)),
  };
  const sections = [...clubSections(season), ...(warnings.length > 0 ? [doubts] : [])];
  const club = {
    section: "The club",
    description: "A table of each archer's handicaps and classes.",
    blocks: sections.flatMap((section) => blocksOf(section, TITLE_SIZE)),
  };
  const isPlain = chapters.length === 1 && leftOut.length + warnings.length === 0;
  return drawPages(
    isPlain ? chapters : [club, ...chapters],
    checkString(title, "title"),
    paperOf(paper),
  );
}
