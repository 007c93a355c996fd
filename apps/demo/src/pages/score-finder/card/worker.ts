import { describeCard, type KnownCard, renderCard, reviewCard } from "@games/score-finder";
import { serve } from "../../../work/serve";

const api = {
  review(card: KnownCard) {
    const review = reviewCard(card);
    const draw = (layout: "wide" | "tall") => renderCard(review, { layout });
    return { ...describeCard(review), pictures: { wide: draw("wide"), tall: draw("tall") } };
  },
};

export type CardApi = typeof api;

serve(api);
