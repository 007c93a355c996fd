// The buttons, the list of games, the slider and the keys that move along a match.
import { create } from "./dom";
import { type Frame, JUMPS } from "./frames";

type JumpName = keyof typeof JUMPS;

const BUTTONS: readonly (readonly [JumpName, text: string, label: string])[] = [
  ["previousError", "« Error", "Previous error"],
  ["previous", "‹ Back", "Back"],
  ["next", "Next ›", "Next"],
  ["nextError", "Error »", "Next error"],
];

const KEYS: Readonly<Record<string, JumpName>> = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  "Shift+ArrowLeft": "previousError",
  "Shift+ArrowRight": "nextError",
  PageUp: "previousGame",
  PageDown: "nextGame",
  Home: "start",
  End: "end",
};

export class Controls {
  readonly rows: readonly HTMLElement[];
  readonly #frames: readonly Frame[];
  readonly #go: (index: number, isStep: boolean) => void;
  readonly #buttons = new Map<JumpName, HTMLElement>();
  readonly #games = create("select", { "aria-label": "Game" });
  readonly #slider = create("input", { type: "range", min: "1", "aria-label": "Move" });
  #index = 0;

  /** `go` is told whether the reader asked for just the next position. */
  constructor(frames: readonly Frame[], go: (index: number, isStep: boolean) => void) {
    this.#frames = frames;
    this.#go = go;
    const hasErrors = frames.some(({ isError }) => isError);
    for (const [jump, text, label] of BUTTONS) {
      if (jump.endsWith("Error") && !hasErrors) continue;
      const keys = Object.keys(KEYS).find((key) => KEYS[key] === jump)!;
      const attributes = { class: jump, "aria-label": label, "aria-keyshortcuts": keys };
      const button = create("button", attributes, text);
      button.addEventListener("click", () => this.#jump(jump));
      this.#buttons.set(jump, button);
    }
    for (const [index, { game, move }] of frames.entries()) {
      if (move === 1) this.#games.append(create("option", { value: `${index}` }, `Game ${game}`));
    }
    this.#games.addEventListener("change", () => go(Number(this.#games.value), false));
    this.#slider.addEventListener("input", () => {
      go(JUMPS.start(frames, this.#index) + this.#slider.valueAsNumber - 1, false);
    });
    this.rows = [
      create("div", { class: "row" }, ...this.#buttons.values()),
      create("div", { class: "row" }, this.#games, this.#slider),
    ];
  }

  #jump(name: JumpName): void {
    const target = JUMPS[name](this.#frames, this.#index);
    if (target >= 0) this.#go(target, name === "next");
  }

  handleKey(event: KeyboardEvent): void {
    const hasOwnKeys = event.target === this.#games || event.target === this.#slider;
    const jump = KEYS[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
    if (!jump || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#jump(jump);
  }

  showIndex(index: number): void {
    const frames = this.#frames;
    this.#index = index;
    // Not `disabled`, which would drop the focus of the button that was just pressed.
    for (const [jump, button] of this.#buttons)
      button.setAttribute("aria-disabled", `${JUMPS[jump](frames, index) < 0}`);
    this.#games.value = `${JUMPS.start(frames, index)}`;
    this.#slider.max = `${frames[JUMPS.end(frames, index)]!.move}`;
    this.#slider.value = `${frames[index]!.move}`;
  }
}
