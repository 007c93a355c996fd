// Runs `games backgammon` in this process, which spares each test the start of another.
import { createRequire } from "node:module";
import { vi } from "vitest";

const { run } = createRequire(import.meta.url)("../dist/index.cjs");

/** Gathers what is written to a stream, until the returned function is called. */
function capture(stream) {
  const chunks = [];
  const spy = vi.spyOn(stream, "write").mockImplementation((chunk, onWritten) => {
    chunks.push(Buffer.from(chunk));
    onWritten?.();
    return true;
  });
  return () => {
    spy.mockRestore();
    return String(Buffer.concat(chunks));
  };
}

/** Gives what `games` of run-games.ts does. A line that reads standard input needs that one. */
export async function runBackgammon(args, cwd) {
  const home = process.cwd();
  process.chdir(cwd);
  const [endOutput, endErrors] = [capture(process.stdout), capture(process.stderr)];
  const status = await run(["backgammon", ...args]);
  process.chdir(home);
  return { status, stdout: endOutput(), stderr: endErrors() };
}
