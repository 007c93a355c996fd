/** How every library is built: ESM, CJS and declarations, with the internal package inlined. */
export const library = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "es2022",
  platform: "neutral",
  clean: true,
  dts: {
    compilerOptions: {
      ignoreDeprecations: "6.0",
      // Without this, the declarations import a package that is never published.
      paths: { "@games/internal": ["../internal/src/index.ts"] },
    },
  },
};
