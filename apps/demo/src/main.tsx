import { render } from "preact";
import { App } from "./app";
import { router } from "./documents/router";
import { GAMES } from "./games";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/stage.css";

async function migrateOldWork(): Promise<void> {
  if (!Object.keys(localStorage).some((key) => key.startsWith("games:"))) return;
  await (await import("./documents/migration")).migrate();
}

render(<App />, document.getElementById("app")!);
// With storage switched off there is nothing to read, and a later visit tries again.
migrateOldWork()
  .catch(console.warn)
  .then(() => router.start(GAMES));
