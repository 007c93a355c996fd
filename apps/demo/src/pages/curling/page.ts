import { GameView } from "./game-view";
import { MeasureView } from "./measure-view";
import { PlayView } from "./play-view";
import { ReviewView } from "./review-view";
import { ThrowView } from "./throw-view";
import "./curling.css";

export { PAGE } from "./fields";

export const VIEWS = {
  measure: MeasureView,
  throw: ThrowView,
  game: GameView,
  play: PlayView,
  review: ReviewView,
};
