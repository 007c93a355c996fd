// Runs the built command in this process, which spares each test the start of another.
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import { vi } from "vitest";

const { run } = createRequire(import.meta.url)("../dist/index.cjs");

/** Gives what `games` of run-games.ts does. */
export async function gamesHere(args, { cwd = ".", input = "" } = {}) {
  const chunks = { stdout: [], stderr: [] };
  const spies = Object.keys(chunks).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((chunk, onWritten) => {
      chunks[name].push(Buffer.from(chunk));
      onWritten?.();
      return true;
    }),
  );
  const stdin = Readable.from([Buffer.from(input)]);
  spies.push(vi.spyOn(process, "stdin", "get").mockReturnValue(stdin));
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
