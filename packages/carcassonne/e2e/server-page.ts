// Runs the two programs of docs/server.md, as they stand there, on the built package and on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const PROGRAM = /^```js\n(\/\/ (\w+\.mjs)\n.*?)^```$/gms;

export const NAMES = ["Ann Ash", "Bob Birch", "Cy Cedar"];

export function installedFolder() {
  const folder = mkdtempSync(join(tmpdir(), "games-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  mkdirSync(join(folder, "node_modules/@games"), { recursive: true });
  symlinkSync(PACKAGE, join(folder, "node_modules/@games/carcassonne"), "junction");
  const page = readFileSync(join(PACKAGE, "docs/server.md"), "utf8");
  for (const [, code, name] of page.matchAll(PROGRAM)) writeFileSync(join(folder, name), code);
  return folder;
}

export function run(cwd, args, env) {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
  const closed = once(child, "close");
  let output = "";
  const listeners = [];
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
      for (const listener of listeners) listener();
    });
  }
  const kill = () => {
    child.kill("SIGKILL");
    return closed;
  };
  onTestFinished(kill);
  return {
    input: child.stdin,
    kill,
    ended: closed.then(([status]) => ({ status, output })),
    /** All that it has printed, once that matches. */
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        const check = () => pattern.test(output) && resolve(output);
        listeners.push(check);
        check();
        closed.then(() => reject(new Error(`${args[0]} ended with: ${output}`)));
      }),
  };
}

/** A server for three, in a folder of its own. With `game`, it resumes that. */
export async function hostGame(game, env = {}) {
  const folder = installedFolder();
  const file = join(folder, "game.json");
  if (game) {
    const tokens = ["first-seat", "second-seat", "third-seat"];
    writeFileSync(file, JSON.stringify({ tokens, record: game.toRecord() }));
  }
  const start = (port, more) =>
    run(folder, ["server.mjs", "game.json", ...NAMES], { HOST: "127.0.0.1", PORT: port, ...more });
  const isReady = /(client\.mjs.*\n.*){3}/s;
  let server = start("0", env);
  const printed = await server.printed(isReady);
  const commands = Array.from(printed.matchAll(/node (.*)/g), ([, words]) => words.split(" "));
  const address = commands[0][1];
  const tokens = commands.map((words) => words[2]);
  return {
    folder,
    file,
    tokens,
    kill: () => server.kill(),
    async restart(more) {
      await server.kill();
      server = start(new URL(address).port, more);
      await server.printed(isReady);
    },
    client: (seat) => run(folder, commands[seat]),
    /** `who` is a seat or a token. A body that is no string is sent as JSON. */
    async ask(who, route = "GET /game", body = undefined) {
      const [method, path] = route.split(" ");
      const response = await fetch(address + path, {
        method,
        headers: { authorization: `Bearer ${tokens[who] ?? who}`, connection: "close" },
        body: typeof body === "string" ? body : JSON.stringify(body),
      });
      return { status: response.status, ...(await response.json()) };
    },
  };
}
