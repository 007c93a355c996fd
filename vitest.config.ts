import { bindImports } from "./tools/build/bind-imports.ts";

/** Shared by every package. The JSON reports are what CI adds up. */
export default {
  plugins: [bindImports],
  test: {
    include: ["{src,test}/**/*.test.ts"],
    reporters: ["dot", "json"],
    outputFile: { json: ".reports/tests.json" },
    isolate: false,
    testTimeout: 60_000,
  },
};
