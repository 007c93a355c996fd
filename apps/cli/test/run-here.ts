// Runs the built command in this process, which spares each test the start of another.
import { createRequire } from "node:module";
import { vi } from "vitest";
import { games } from "./run-games";

const { run } = createRequire(import.meta.url)("../dist/index.cjs");

/** Gives what `games` does. Only standard input still takes a process. */
export async function gamesHere(args, { cwd = ".", input } = {}) {
  if (input !== undefined) return games(args, { cwd, input });
  const chunks = { stdout: [], stderr: [] };
  const spies = Object.keys(chunks).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((chunk, onWritten) => {
      chunks[name].push(Buffer.from(chunk));
      onWritten?.();
      return true;
    }),
  );
  const home = process.cwd();
  process.chdir(cwd);
  try {
    const status = await run(args);
    const [stdout, stderr] = Object.values(chunks).map((all) => String(Buffer.concat(all)));
    return { status, stdout, stderr };
  } finally {
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
