import { bindImports } from "./tools/build/bind-imports.ts";

/** The mode `processes` has the tests that wait for servers, workers, other programs or signals. */
const SUITES = {
  test: { include: ["{src,test}/**/*.test.ts"], outputFile: { json: ".reports/tests.json" } },
  processes: { include: ["e2e/*.test.ts"], outputFile: { json: ".reports/processes.json" } },
};

/** Shared by every package. The JSON reports are what CI adds up. */
export default ({ mode }: { mode: keyof typeof SUITES }) => ({
  plugins: [bindImports],
  test: {
    ...SUITES[mode],
    reporters: ["dot", "json"],
    isolate: false,
    // Property tests make much short-lived garbage.
    execArgv: ["--max-semi-space-size=64"],
    testTimeout: 60_000,
  },
});
