import { checkOptions } from "@games/internal";
import { offeredBy } from "../position/wording";
import { withPlayedStated } from "../render/analysis-tables";
import { renderPosition } from "../render/render-position";
import { RENDER_OPTIONS, type RenderOptions } from "../render/scene";
import { opponentOf } from "../rules/board";
import type { Card } from "./types";

/** The two sides of a card, each one SVG. */
export interface CardPictures {
  /** The position and the question, and nothing that gives the answer away. */
  readonly front: string;
  /** The right play's arrows, the answer, the analysis and the comment. */
  readonly back: string;
}

/**
 * Draws a card. By default the player who has to decide sits near, with the light checkers and the
 * point numbers. The card decides `play`, `caption`, `analysis` and `comment`.
 *
 * @param card One of those that `makeCards` gives.
 * @param options The look of both sides, as for `renderPosition`.
 */
export function renderCard(card: Card, options: RenderOptions = {}): CardPictures {
  const { position, play, comment, question, answer } = card;
  const offerer = card.analysis?.resignation?.player ?? offeredBy(position);
  const decider = offerer ? opponentOf(offerer) : position.turn;
  const {
    near = decider,
    light = decider,
    numbers = decider,
    names = card.names,
  } = checkOptions(options, "options", RENDER_OPTIONS);
  const look = { ...options, near, light, numbers, names };
  const analysis = card.analysis && withPlayedStated(card.analysis);
  const bare = { play: undefined, analysis: undefined, comment: undefined };
  return {
    front: renderPosition(position, { ...look, ...bare, caption: question }),
    back: renderPosition(position, {
      ...look,
      play,
      analysis,
      comment,
      caption: answer || "No answer is given",
    }),
  };
}
