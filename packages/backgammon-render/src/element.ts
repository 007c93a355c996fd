/// <reference lib="dom" />
// Defines <backgammon-board>. It is the library's one use of the DOM, and does nothing in Node.
import { InputError } from "@games/internal";
import { renderPosition } from "./render/render-position";
import type { RenderOptions } from "./render/scene";

const TAG = "backgammon-board";
/** The attributes that are options of the same name, as they stand. */
const PLAIN = ["play", "theme", "near", "home", "numbers", "light", "caption"];
const PROPERTIES = ["position", "width", "hide", ...PLAIN];
const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10";

function drawFrom(board: HTMLElement): string {
  const read = (name: string) => board.getAttribute(name)?.trim() || undefined;
  const width = read("width")?.replace(/px$/, "");
  // renderPosition checks every value.
  const options = {
    ...Object.fromEntries(PLAIN.map((name) => [name, read(name)])),
    width: width && (Number(width) || width),
    hide: read("hide")?.split(/[\s,]+/),
    names: { top: read("top-name"), bottom: read("bottom-name") },
  } as RenderOptions;
  return renderPosition(read("position") ?? OPENING, options);
}

function show(board: HTMLElement): void {
  const root = board.shadowRoot!;
  try {
    root.innerHTML = drawFrom(board);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = document.createElement("p");
    message.setAttribute("role", "alert");
    message.textContent = `Cannot draw this board: ${error.message}`;
    root.replaceChildren(message);
  }
}

function define(): void {
  // A constructed sheet, since a page's security policy may forbid a <style> element.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    ":host{display:inline-block;max-width:100%}:host([hidden]){display:none}" +
      "svg{display:block;max-width:100%;height:auto}",
  );

  class BackgammonBoard extends HTMLElement {
    static observedAttributes = [...PROPERTIES, "top-name", "bottom-name"];
    #isShown = false;

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
    }

    connectedCallback(): void {
      // A property set before this script ran would hide the class's own.
      for (const name of PROPERTIES.filter((property) => Object.hasOwn(this, property))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#isShown = true;
      show(this);
    }

    attributeChangedCallback(): void {
      if (this.#isShown) show(this);
    }
  }

  for (const name of PROPERTIES) {
    Object.defineProperty(BackgammonBoard.prototype, name, {
      get(this: HTMLElement) {
        return this.getAttribute(name);
      },
      set(this: HTMLElement, value: unknown) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
  customElements.define(TAG, BackgammonBoard);
}

if (typeof customElements !== "undefined" && !customElements.get(TAG)) define();
