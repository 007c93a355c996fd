// Runs `games carcassonne` in this process, which spares each test the start of another.
import { createRequire } from "node:module";
import { join } from "node:path";
import { vi } from "vitest";
import { folderWith } from "./run-games";

const { run } = createRequire(import.meta.url)("../dist/index.cjs");

/** Gives what `games` of run-games.ts does, but passes `input` as a file. A line is parted at spaces. */
export async function carcassonne(line, { cwd = process.cwd(), input } = {}) {
  const file = input ? [join(folderWith({ input }), "input")] : [];
  const args = Array.isArray(line) ? line : line.split(" ");
  const printed = { stdout: "", stderr: "" };
  const spies = Object.keys(printed).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((chunk, onWritten) => {
      printed[name] += Buffer.from(chunk);
      onWritten?.();
      return true;
    }),
  );
  const home = process.cwd();
  process.chdir(cwd);
  try {
    return { status: await run(["carcassonne", ...args, ...file]), ...printed };
  } finally {
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}

export async function jsonOf(line, options) {
  return JSON.parse((await carcassonne(`${line} --json`, options)).stdout);
}
