// What the packages' tests share. No library bundles this.
export { sweepJunk, trusted } from "./testing/junk";
export { testSeed } from "./testing/seed";
