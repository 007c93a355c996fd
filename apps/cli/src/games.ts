#!/usr/bin/env node
import nodeModule from "node:module";

// Node 22.1 and later keep compiled code between runs, keyed by their own version.
(nodeModule as { enableCompileCache?(): void }).enableCompileCache?.();

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  const cause = error.code === "ENOSPC" ? "the disk is full" : error.message;
  process.stderr.write(`error: cannot write the output: ${cause}\n`);
  process.exit(1);
});

// The work goes on when nobody can be told about it.
process.stderr.on("error", () => {});

import("./main.js").then(async ({ main }) => {
  process.exitCode = await main(process.argv.slice(2));
});
