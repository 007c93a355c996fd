import { Handicaps } from "./handicaps";
import { Scorecards } from "./scorecards";
import { SheetView } from "./sheet-view";
import "./score-finder.css";

export { PAGE } from "./fields";

export const VIEWS = {
  likely: Scorecards,
  list: Scorecards,
  handicap: Handicaps,
  sheet: SheetView,
};
