import { bestShotsWithin } from "../src/advice/best-shots";
import { workBudget } from "../src/advice/search/budget";
import { reviewGameBy } from "../src/review/review-game";

/** As `reviewGame`, with a short search, for a test that is not about the better calls' strength. */
export const quickReview = (game, options = {}) =>
  reviewGameBy(game, options, (stones, question) =>
    bestShotsWithin(stones, question, workBudget(10_000)),
  );
