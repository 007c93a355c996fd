#!/usr/bin/env node
import { loadProgram } from "./load-program";

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  const cause = error.code === "ENOSPC" ? "the disk is full" : error.message;
  process.stderr.write(`error: cannot write the output: ${cause}\n`);
  process.exit(1);
});

loadProgram()
  .main(process.argv.slice(2))
  .then((status) => {
    process.exitCode = status;
  });
