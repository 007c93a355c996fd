// What needs the model, which no page loads until it is asked for.
import { type BestShotsOptions, bestShots, type Stones } from "@games/curling";
import { type OnProgress, serve } from "../../work/serve";
import { review } from "./review/review";
import { scout } from "./scout/scout";

const api = {
  best: ({ stones, ...options }: BestShotsOptions & { stones: Stones }, onProgress: OnProgress) =>
    bestShots(stones, { ...options, onProgress }),
  review,
  scout,
};

export type SearchApi = typeof api;

serve(api);
