import { renderPosition } from "../render/render-position";
import { LOOK_OPTIONS } from "../render/written-options";
import { adoptEarlyProperties, alertFor, optionsOf, reflectAttributes, styleSheet } from "./dom";

// `after` is left out, since every element has a method of that name.
const ATTRIBUTES = ["position", "play", "caption", ...LOOK_OPTIONS];
const OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10";
const CSS =
  ":host{display:inline-block;max-width:100%}svg{display:block;max-width:100%;height:auto}";

function show(board: HTMLElement): void {
  const root = board.shadowRoot!;
  const position = board.getAttribute("position")?.trim() || OPENING;
  try {
    root.innerHTML = renderPosition(position, optionsOf(board, ATTRIBUTES));
  } catch (error) {
    root.replaceChildren(alertFor(error, "Cannot draw this board"));
  }
}

/** The class of `<backgammon-board>`, made on demand since Node has no `HTMLElement` to extend. */
export function boardElement(): CustomElementConstructor {
  const sheet = styleSheet(CSS);

  class BackgammonBoard extends HTMLElement {
    static observedAttributes = ATTRIBUTES;
    #isShown = false;

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
    }

    connectedCallback(): void {
      adoptEarlyProperties(this, ATTRIBUTES);
      this.#isShown = true;
      show(this);
    }

    attributeChangedCallback(): void {
      if (this.#isShown) show(this);
    }
  }

  reflectAttributes(BackgammonBoard.prototype, ATTRIBUTES);
  return BackgammonBoard;
}
