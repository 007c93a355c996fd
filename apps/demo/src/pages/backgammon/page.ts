import { ClassicView } from "./classic-view";
import { MatchView } from "./match-view";
import { PositionView } from "./position-view";
import { QuizView } from "./quiz-view";
import "./backgammon.css";

export { PAGE } from "./fields";

export const VIEWS = {
  position: PositionView,
  match: MatchView,
  quiz: QuizView,
  classic: ClassicView,
};
