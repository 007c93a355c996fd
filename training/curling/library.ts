// What training takes from inside the library.
export { throwsPerEnd } from "../../packages/curling/src/game/format-rules";
export { type GameOdds, gameOdds } from "../../packages/curling/src/game/win-probability";
export { EndModel, layerShapes } from "../../packages/curling/src/model/end-model";
export type { Situation } from "../../packages/curling/src/model/features";
export { selfPlayOdds, stakesOf, winChances } from "../../packages/curling/src/model/stakes";
export { WEIGHTS } from "../../packages/curling/src/model/weights";
export { isWithinLines } from "../../packages/curling/src/physics/lines";
export { GUARD_POSITIONS, placeStones } from "../../packages/curling/src/play/placement";
export { USUAL_RULES } from "../../packages/curling/src/play/rules";
export { workBudget } from "../../packages/curling/src/search/budget";
export {
  BLANK,
  type ByResult,
  countFor,
  expectation,
  pointStakes,
  RESULTS,
} from "../../packages/curling/src/search/evaluator";
export { offBy, randomError } from "../../packages/curling/src/search/release-error";
export { firstOfEachKind, type Rated, Search } from "../../packages/curling/src/search/search";
export { SKILLS, type Skill, throwerOf } from "../../packages/curling/src/search/skill";
export type { Format, Shot, Stone, Stones } from "../../packages/curling/src/types";
