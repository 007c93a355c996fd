import { ClassicView } from "./classic-view";
import { MatchView } from "./match/match-view";
import { PositionView } from "./position/position-view";
import { QuizView } from "./quiz/quiz-view";
import { SeasonView } from "./season/season-view";
import "./backgammon.css";

export { PAGE } from "./fields";

export const VIEWS = {
  position: PositionView,
  match: MatchView,
  quiz: QuizView,
  season: SeasonView,
  classic: ClassicView,
};
