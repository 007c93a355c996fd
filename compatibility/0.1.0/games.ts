// Runs the installed `games` command as a user's script would.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";

const manifest = createRequire(import.meta.url).resolve("@games/cli/package.json");
const command = join(dirname(manifest), JSON.parse(readFileSync(manifest, "utf8")).bin.games);

// The importing program's own files, and the command's, go to a folder of their own.
process.chdir(mkdtempSync(resolve("files-")));

/** The command's standard output. Any exit status but 0 throws. */
export function games(args: readonly string[], { input = "" }: { input?: string } = {}): string {
  return execFileSync(process.execPath, [command, ...args], {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}
