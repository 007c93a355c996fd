// Brings the command and its libraries up to date, and speaks only if that fails.
import { spawnSync } from "node:child_process";

const build = spawnSync("turbo run build --filter=@games/cli... --output-logs=errors-only", {
  shell: true,
  encoding: "utf8",
  stdio: ["ignore", "pipe", "pipe"],
});
if (build.status !== 0) {
  process.stderr.write(build.stdout + build.stderr);
  process.exit(1);
}
