// Runs `games score-finder` in this process, unless it has standard input to read.
import { createRequire } from "node:module";
import { vi } from "vitest";
import { games } from "./run-games";

const command = createRequire(import.meta.url)("../dist/index.cjs");

/** Gives what `games` of run-games.ts does. */
export async function run(line, { cwd = ".", input } = {}) {
  const args = ["score-finder", ...line.split(" ")];
  if (input !== undefined) return games(args, { cwd, input });
  const written = { stdout: "", stderr: "" };
  const spies = Object.keys(written).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((chunk, onWritten) => {
      written[name] += Buffer.from(chunk);
      onWritten?.();
      return true;
    }),
  );
  const home = process.cwd();
  process.chdir(cwd);
  try {
    return { status: await command.run(args), ...written };
  } finally {
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
