import { lazyView } from "./lazy-view";
import { ResultView } from "./result/result-view";
import "./score-finder.css";

export { PAGE } from "./fields";

export const VIEWS = {
  likely: ResultView,
  list: ResultView,
  handicap: lazyView(async () => (await import("./handicap-view")).HandicapView),
  sheet: lazyView(async () => (await import("./sheet/sheet-view")).SheetView),
  season: lazyView(async () => (await import("./season/season-view")).SeasonView),
  card: lazyView(async () => (await import("./card/card-view")).CardView),
};
