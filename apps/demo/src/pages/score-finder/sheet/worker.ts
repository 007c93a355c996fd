import {
  type ClubSeason,
  type ColumnRoles,
  checkSheet,
  formatSheet,
  queryOfLine,
  renderSeason,
  summarizeSheet,
} from "@games/score-finder";
import { type OnProgress, serve } from "../../../work/serve";
import { seasonOf } from "../season/season-of";
import { openSheet, readSheet } from "./read-sheet";

interface Sheet {
  readonly text: string;
  readonly round: string | undefined;
  readonly columns: ColumnRoles;
}

const api = {
  open: openSheet,

  check({ text, round, columns }: Sheet, onProgress: OnProgress) {
    const { results, ...reading } = readSheet(text, { round, columns });
    const checked = checkSheet(results?.lines ?? [], { round, onProgress });
    const { lines, text: summary } = summarizeSheet(checked);
    return {
      ...reading,
      summary,
      lines: lines.map((line) => ({ ...line, query: queryOfLine(line) })),
      csv: formatSheet(checked),
    };
  },

  season: seasonOf,
  seasonPages: (season: ClubSeason) => renderSeason(season),
};

export type SheetApi = typeof api;

serve(api);
