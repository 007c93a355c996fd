// Firefox and WebKit as a system installs them, which Playwright cannot drive.
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import getPort from "get-port";
import { launch } from "puppeteer-core";
import { findProgram } from "./site";

export interface Driver {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** A real click, which lets a page write to the clipboard. */
  click(xpath: string): Promise<unknown>;
  press(key: keyof typeof KEYS): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  close(): Promise<unknown>;
}

// WebDriver's codes.
const KEYS = { Tab: "\uE004", Enter: "\uE007", Escape: "\uE00C", ArrowRight: "\uE014" };
const STARTUP_TRIES = 300;

async function startFirefox(executablePath: string): Promise<Driver> {
  const browser = await launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 1000 });
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    press: (key) => page.keyboard.press(key),
    resize: (width, height) => page.setViewport({ width, height }),
    close: () => browser.close(),
  };
}

async function startWebKit(program: string): Promise<Driver> {
  const port = await getPort({ host: "127.0.0.1" });
  const options = [
    "-a",
    "-s",
    "-screen 0 1400x1200x24",
    program,
    `--port=${port}`,
    "--host=127.0.0.1",
  ];
  const child = spawn("xvfb-run", options, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-child.pid!);

  async function send(path: string, body?: object, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  }

  for (let tries = 0; tries < STARTUP_TRIES; tries++) {
    if (await send("/status", undefined, "GET").catch(() => pause(100))) break;
  }
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: {} } }).catch(
    (error) => {
      stop();
      throw error;
    },
  );
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, { width: 1280, height: 1100 });
  return {
    open: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    async click(xpath) {
      const [id] = Object.values(
        await send(`${session}/element`, { using: "xpath", value: xpath }),
      );
      await send(`${session}/element/${id}/click`, {});
    },
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
      return send(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    resize: (width, height) => send(`${session}/window/rect`, { width, height }),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}

const firefox = findProgram("firefox-esr", "firefox");
const webKit = findProgram("xvfb-run") && findProgram("WebKitWebDriver");

/** How to start each, or undefined where it is not installed. */
export const DRIVERS = {
  Firefox: firefox && (() => startFirefox(firefox)),
  WebKit: webKit && (() => startWebKit(webKit)),
};
