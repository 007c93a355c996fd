import { fork } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import { shell, temporaryFolder } from "../shell";

// Installed only for the rehearsal: it is larger than the rest of the toolchain together.
const VERDACCIO = "verdaccio@6.8.0";

export interface Registry {
  readonly url: string;
  /** Points npm and pnpm at this registry for the `@games` scope alone. */
  readonly environment: NodeJS.ProcessEnv;
  stop(): void;
}

/** An empty registry on loopback, which asks no other for anything. */
export async function startRegistry(): Promise<Registry> {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  shell(`npm install --no-audit --no-fund ${VERDACCIO}`, folder);

  const address = `127.0.0.1:${await getPort({ host: "127.0.0.1" })}`;
  const config = {
    storage: "storage",
    listen: address,
    uplinks: {},
    packages: { "@games/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "error" },
  };
  // JSON is YAML.
  writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
  const bin = join(folder, "node_modules/verdaccio/bin/verdaccio");
  const server = fork(bin, ["--config", "config.yaml"], { cwd: folder, execArgv: [] });
  await new Promise((resolve, reject) => {
    server
      .once("message", resolve)
      .once("exit", () => reject(new Error("verdaccio did not start")));
  });

  const url = `http://${address}/`;
  // The user's own settings stay, since other packages come from the usual registry.
  const ownSettings = process.env.npm_config_userconfig ?? join(homedir(), ".npmrc");
  const settings = [
    existsSync(ownSettings) ? readFileSync(ownSettings, "utf8") : "",
    `@games:registry=${url}`,
    `//${address}/:_authToken=rehearsal`,
  ];
  const npmrc = join(folder, "npmrc");
  writeFileSync(npmrc, `${settings.join("\n")}\n`, { mode: 0o600 });
  const environment = { npm_config_userconfig: npmrc, NPM_CONFIG_USERCONFIG: npmrc };
  return { url, environment, stop: () => server.kill() };
}
