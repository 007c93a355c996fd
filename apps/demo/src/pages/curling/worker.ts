import { type BestShotsOptions, bestShots, type Stones } from "@games/curling";
import { expose } from "comlink";
import { attempt } from "../../work/attempt";

const api = {
  best: (stones: Stones, options: BestShotsOptions, onProgress: (share: number) => void) =>
    attempt(() =>
      bestShots(stones, { ...options, onProgress: (done, all) => onProgress(done / all) }),
    ),
};

export type SearchApi = typeof api;

expose(api);
