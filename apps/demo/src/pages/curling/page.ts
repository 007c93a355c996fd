import { GameView } from "./game/game-view";
import { MeasureView } from "./ice/measure-view";
import { PlayView } from "./play/play-view";
import { ReviewView } from "./review/review-view";
import { ScoutView } from "./scout/scout-view";
import { ThrowView } from "./throw/throw-view";
import "./game/game.css";
import "./ice/ice.css";
import "./review/review.css";
import "./scout/scout.css";
import "./throw/throw.css";

export { PAGE } from "./spec";

export const VIEWS = {
  measure: MeasureView,
  throw: ThrowView,
  game: GameView,
  play: PlayView,
  review: ReviewView,
  scout: ScoutView,
};
