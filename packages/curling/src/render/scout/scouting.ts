// A scouting report as a picture, or as pages.
import { checkOptions } from "@games/internal";
import { type Block, headingBlock, tableBlocks, textBlock } from "@games/internal/report/blocks";
import { type Chapter, drawPages, drawPoster } from "@games/internal/report/pages";
import { paperOf } from "@games/internal/report/paper";
import { describeScouting, type ScoutingSection } from "../../scout/describe-scouting";
import type { ScoutingReport } from "../../scout/types";
import { eventTitle } from "../../scout/words";
import { efficiencyPanels, gainRows } from "./charts";

/** Options of `renderScoutingPages`. */
export interface ScoutingPagesOptions {
  /** The default is `a4`. */
  readonly paper?: "a4" | "letter" | undefined;
}

const HEADING_SIZES: Partial<Record<ScoutingSection["topic"], number>> = {
  summary: 22,
  standings: 18,
  team: 18,
};
/** A section of no more rows than this is not split between pages. */
const MOST_TOGETHER = 16;
const LEADS: readonly ScoutingSection["topic"][] = ["standings", "team"];

function blocksOf({ topic, heading, table, lines, event, team }: ScoutingSection): Block[] {
  if (topic === "efficiencies")
    return [{ markup: "", height: 8 }, efficiencyPanels(team!, event!.field)];
  const blocks = [
    headingBlock(heading, HEADING_SIZES[topic] ?? 14),
    ...tableBlocks(table),
    ...(topic === "players" ? gainRows(team!) : []),
    ...lines.map((line) => textBlock(line, topic !== "summary" && topic !== "team")),
  ];
  if (blocks.length > MOST_TOGETHER) return blocks;
  return blocks.map((block, at) => ({ ...block, staysWithNext: at < blocks.length - 1 }));
}

/**
 * A scouting report as one picture, as tall as it needs.
 *
 * @param report What `Scout.report` returned.
 */
export function renderScouting(report: ScoutingReport): string {
  const sections = describeScouting(report);
  const said = sections.flatMap(({ topic, heading, lines }) =>
    topic === "summary" ? lines : LEADS.includes(topic) ? [`${heading}.`, ...lines] : [],
  );
  return drawPoster(sections.flatMap(blocksOf), sections[0]!.heading, said.join(" "));
}

/**
 * A scouting report as numbered pages of one size, each one SVG. Each event starts a page.
 *
 * @param report What `Scout.report` returned.
 * @param options The paper; A4 by default.
 */
export function renderScoutingPages(
  report: ScoutingReport,
  options: ScoutingPagesOptions = {},
): string[] {
  const sections = describeScouting(report);
  const paper = paperOf(checkOptions(options, "options", ["paper"]).paper);
  // The first event shares the title's page, unless a table of all the events stands there.
  const leads = sections.flatMap(({ topic }, at) => (LEADS.includes(topic) ? at : []));
  const starts = [0, ...leads.filter((at) => at > 1)];
  const chapters = starts.map((start, at): Chapter => {
    const own = sections.slice(start, starts[at + 1]);
    const event = own.find((section) => section.event)?.event;
    return { section: event ? eventTitle(event) : "", blocks: own.flatMap(blocksOf) };
  });
  return drawPages(chapters, sections[0]!.heading, paper);
}
