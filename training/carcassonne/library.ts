// What training takes from inside the library.

export { shuffleDeck } from "../../packages/carcassonne/src/engine/deck";
export { Engine } from "../../packages/carcassonne/src/engine/engine";
export { leadOf, winShareOf } from "../../packages/carcassonne/src/engine/lead";
export { leadIn, winChance } from "../../packages/carcassonne/src/expert/evaluator";
export { NOTES, PlayerInput, SiteInput } from "../../packages/carcassonne/src/expert/features";
export type { Site } from "../../packages/carcassonne/src/expert/holes";
export { Lookahead } from "../../packages/carcassonne/src/expert/lookahead";
export {
  Model,
  networkShapes,
  networksOf,
  OUTPUT_POINTS,
  OUTPUT_SHARE,
  PlayerOutput,
  SiteOutput,
} from "../../packages/carcassonne/src/expert/model";
export { WEIGHTS } from "../../packages/carcassonne/src/expert/weights";
export { type Setup, setupFor } from "../../packages/carcassonne/src/game/setup";
export type { GameOptions, SetName } from "../../packages/carcassonne/src/types";
