import { InputError, type TextInput } from "@games/internal";
import { parseMatch } from "../formats/parse-match";
import { LOOK_OPTIONS } from "../render/written-options";
import type { Match } from "../types";
import {
  adoptEarlyProperties,
  alertFor,
  create,
  optionsOf,
  reflectAttributes,
  setOrRemove,
  styleSheet,
} from "./dom";
import { findFrame } from "./frames";
import { MATCH_CSS } from "./match-style";
import { Viewer } from "./viewer";

const ATTRIBUTES = ["src", "game", "move", "max-plays", ...LOOK_OPTIONS];
const HEADING = "Cannot show this match";

type Source = Match | TextInput;

async function download(address: string): Promise<ArrayBuffer> {
  let why = "check the address, and that its server allows this page to read it";
  try {
    const response = await fetch(address);
    if (response.ok) return await response.arrayBuffer();
    why = `the server answered ${response.status}`;
  } catch {
    // A browser does not say why a request failed.
  }
  throw new InputError("not-loaded", `${address} did not load; ${why}`, { field: "src" });
}

function toMatch(source: Source): Match {
  return typeof source === "object" && "games" in source ? source : parseMatch(source);
}

/** The class of `<backgammon-match>`, made on demand since Node has no `HTMLElement` to extend. */
export function matchElement(): CustomElementConstructor {
  const sheet = styleSheet(MATCH_CSS);

  class BackgammonMatch extends HTMLElement {
    static observedAttributes = ATTRIBUTES;
    readonly #root = this.attachShadow({ mode: "open" });
    #given: Source | null | undefined;
    #viewer: Viewer | undefined;
    /** Counts the loads, so that a slow one cannot replace a later one. */
    #loads = 0;

    get match(): Source | null | undefined {
      return this.#given;
    }

    set match(source: Source | null | undefined) {
      this.#given = source;
      if (this.#loads > 0) void this.#load();
    }

    get game(): number | null {
      return this.#viewer?.frames[this.#viewer.index]?.game ?? null;
    }

    set game(game: unknown) {
      setOrRemove(this, "game", game);
    }

    get move(): number | null {
      return this.#viewer?.frames[this.#viewer.index]?.move ?? null;
    }

    set move(move: unknown) {
      setOrRemove(this, "move", move);
    }

    connectedCallback(): void {
      // An element that is moved in the page keeps its place in the match.
      if (this.#loads > 0) return;
      this.#root.adoptedStyleSheets = [sheet];
      adoptEarlyProperties(this, ["match", ...ATTRIBUTES]);
      void this.#load();
    }

    attributeChangedCallback(name: string): void {
      if (this.#loads === 0) return;
      // A framework that hands our own step back to us must not cut its flight short.
      if (name === "move" && this.#isShowing && this.#asked("move") === `${this.move}`) return;
      if (name === "src") void this.#load();
      else if (name === "game") this.#show(this.#asked("game"), this.#asked("move"));
      else this.#show(`${this.game}`, name === "move" ? this.#asked("move") : `${this.move}`);
    }

    get #isShowing(): boolean {
      return this.#root.contains(this.#viewer?.element ?? null);
    }

    #asked(name: "game" | "move"): string {
      return this.getAttribute(name)?.trim() || "1";
    }

    async #source(): Promise<Source> {
      if (this.#given) return this.#given;
      const address = this.getAttribute("src")?.trim();
      if (address) return new Uint8Array(await download(address));
      // While the page is being read, the text inside the element has not arrived yet.
      if (document.readyState === "loading")
        await new Promise((resolve) =>
          document.addEventListener("readystatechange", resolve, { once: true }),
        );
      return this.textContent ?? "";
    }

    async #load(): Promise<void> {
      const load = ++this.#loads;
      this.#viewer = undefined;
      this.#root.replaceChildren(create("p", { role: "status" }, "Loading the match…"));
      try {
        const source = await this.#source();
        if (load !== this.#loads) return;
        // With nothing to show yet, it waits for a script to give it a match.
        if (typeof source === "string" && !source.trim()) return this.#root.replaceChildren();
        const onStep = () => this.dispatchEvent(new Event("step", { bubbles: true }));
        this.#viewer = new Viewer(toMatch(source), onStep);
        this.#show(this.#asked("game"), this.#asked("move"));
      } catch (error) {
        if (load === this.#loads) this.#root.replaceChildren(alertFor(error, HEADING));
      }
    }

    #show(game: string, move: string): void {
      const viewer = this.#viewer;
      if (!viewer) return;
      try {
        viewer.show(findFrame(viewer.frames, game, move), optionsOf(this, ATTRIBUTES));
        if (!this.#isShowing) this.#root.replaceChildren(viewer.element);
      } catch (error) {
        this.#root.replaceChildren(alertFor(error, HEADING));
      }
    }
  }

  reflectAttributes(BackgammonMatch.prototype, ATTRIBUTES);
  return BackgammonMatch;
}
