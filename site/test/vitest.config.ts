/** Apart from `pnpm test`, since it needs a browser and the built site. */
export default {
  test: {
    include: ["test/*.test.ts"],
    reporters: ["verbose", "json"],
    outputFile: { json: ".reports/site.json" },
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
};
