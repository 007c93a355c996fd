// npm runs this when it installs the repository from a git URL. It cannot build a pnpm workspace,
// so the job goes to pnpm. Under pnpm there is nothing to do.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";

// npm's settings for the outer install would steer the inner one, and make npx hang.
const OUTER_SETTINGS = /^npm_config_(global|prefix|force|location|package|call)$/i;

// Not the user agent: pnpm inherits that from npm when npx starts it.
if (process.env.npm_execpath?.endsWith("npm-cli.js")) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name)),
  );
  // pnpm would stop to ask before it replaced the folder that npm has filled.
  rmSync("node_modules", { recursive: true, force: true });
  const pnpm = `npx --yes ${JSON.parse(readFileSync("package.json", "utf8")).packageManager}`;
  const build = `${pnpm} install --frozen-lockfile && ${pnpm} run build --filter=@games/cli`;
  process.exitCode = spawnSync(build, { shell: true, stdio: "inherit", env }).status ?? 1;
}
