import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** The environment of a user's own shell, without what pnpm adds for a script. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const isFromPnpm = (name: string) =>
    /^(npm_(?!config_(registry|cache|userconfig)$)|PNPM_(?!HOME)|INIT_CWD$|NODE_PATH$)/.test(name);
  const path = (process.env.PATH ?? "").split(delimiter).filter((p) => !p.includes("node_modules"));
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isFromPnpm(name))),
    PATH: path.join(delimiter),
  };
}

/** Runs a shell line and returns its standard output. A failure throws, with all that it printed. */
export function shell(line: string, cwd: string, env = userEnvironment()): string {
  const run = spawnSync(line, {
    // The lines are written for a POSIX shell, which on Windows comes with Git.
    shell: process.platform === "win32" ? "bash" : true,
    cwd,
    env,
    encoding: "utf8",
    input: "",
    maxBuffer: 1e9,
  });
  if (run.status === 0) return run.stdout;
  throw new Error(
    `exit status ${run.status} from: ${line}\n${run.stdout.slice(-4000)}${run.stderr}`,
  );
}

let scratch: string | undefined;

/** An empty folder outside the checkout, removed when the script ends. */
export function temporaryFolder(): string {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "games-check-"));
    process.once("exit", () => rmSync(scratch!, { recursive: true, force: true }));
  }
  return mkdtempSync(join(scratch, "in-"));
}
