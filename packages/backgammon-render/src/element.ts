/// <reference lib="dom" />
// Defines <backgammon-board> and <backgammon-match>. It is the library's one use of the DOM, and
// does nothing in Node.
import { boardElement } from "./element/board";
import { matchElement } from "./element/match";

export type {
  BackgammonBoardAttributes,
  BackgammonBoardElement,
  BackgammonMatchAttributes,
  BackgammonMatchElement,
  ElementProps,
  LookAttributes,
} from "./element/types";

if (typeof customElements !== "undefined") {
  const elements = { "backgammon-board": boardElement, "backgammon-match": matchElement };
  for (const [name, createClass] of Object.entries(elements)) {
    if (!customElements.get(name)) customElements.define(name, createClass());
  }
}
