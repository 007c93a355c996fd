import { checkObject, checkOptions, checkString } from "@games/internal";
import { checkAnalysis } from "../analysis/check-analysis";
import { toPosition } from "../position/parse-position";
import { offeredBy } from "../position/wording";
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
 */
export function renderCard(card: Card, options: RenderOptions = {}): CardPictures {
  const { play, comment, question, answer } = checkObject(card, "card");
  const position = toPosition(card.position);
  const offerer = offeredBy(position);
  const decider = offerer ? opponentOf(offerer) : position.turn;
  const {
    near = decider,
    light = decider,
    numbers = decider,
    names = card.names,
  } = checkOptions(options, "options", RENDER_OPTIONS);
  const look = { ...options, near, light, numbers, names };
  const given = card.analysis && checkAnalysis(card.analysis, "card.analysis");
  // The arrows show the right play, which must not be taken for the one that was made.
  const analysis = given && {
    ...given,
    plays: given.plays.map((each) => ({ played: false, ...each })),
  };
  const bare = { play: undefined, analysis: undefined, comment: undefined };
  return {
    front: renderPosition(position, {
      ...look,
      ...bare,
      caption: checkString(question, "card.question"),
    }),
    back: renderPosition(position, {
      ...look,
      play,
      analysis,
      comment,
      caption: checkString(answer, "card.answer") || "No answer is given",
    }),
  };
}
