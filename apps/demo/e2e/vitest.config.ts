/** Apart from `pnpm test`, which must pass on a machine without a browser. */
export default {
  test: {
    include: ["e2e/*.test.ts"],
    reporters: ["verbose", "json"],
    outputFile: { json: ".reports/browser.json" },
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
};
