// What <backgammon-match> shows once it has a match: the board, the controls and the notes.
import { describeAction, summarizeMatch } from "../match/describe";
import type { Spot } from "../render/grid";
import { renderPosition } from "../render/render-position";
import { createScene, type RenderOptions } from "../render/scene";
import type { Match } from "../types";
import { analysisTables, lossBadges } from "./analysis-panel";
import { Controls } from "./controls";
import { create } from "./dom";
import { flightsOf } from "./flights";
import { type Frame, framesOf } from "./frames";

const FLIGHT = { duration: 280, easing: "ease-in-out", fill: "forwards" } as const;

export class Viewer {
  readonly element: HTMLElement;
  readonly frames: readonly Frame[];
  index = 0;
  readonly #controls: Controls;
  // It takes the focus, so that the keys work after a click on it.
  readonly #board = create("div", { tabindex: "0", role: "group", "aria-label": "Board" });
  readonly #status = create("p", { class: "status", role: "status" });
  readonly #details = create("div");
  #look: RenderOptions = {};
  #flight: Animation | undefined;

  /** `onStep` is called when the reader has moved to another position. */
  constructor(match: Match, onStep: () => void) {
    this.frames = framesOf(match);
    this.#controls = new Controls(this.frames, (index, isStep) => {
      if (index === this.index) return;
      void this.#go(index, isStep);
      onStep();
    });
    const isAnalysed = this.frames.some(({ action }) => action?.analysis);
    this.element = create(
      "div",
      { class: "viewer", role: "group", "aria-label": summarizeMatch(match).title },
      this.#board,
      ...this.#controls.rows,
      create(
        "div",
        { class: isAnalysed ? "notes analysed" : "notes" },
        this.#status,
        this.#details,
      ),
    );
    this.element.addEventListener("keydown", (event) => this.#controls.handleKey(event));
  }

  /** Shows a frame at once. Bad options throw. */
  show(index: number, look: RenderOptions): void {
    this.#look = look;
    this.#moveTo(index);
    this.#draw();
  }

  #moveTo(index: number): void {
    this.#flight?.cancel();
    this.#flight = undefined;
    this.index = index;
    this.#controls.showIndex(index);
  }

  async #go(index: number, isStep: boolean): Promise<void> {
    const left = this.frames[this.index]!;
    // A reader who steps on before the checkers have landed is in a hurry.
    const shouldFly =
      isStep && !this.#flight && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#moveTo(index);
    if (shouldFly && left.action?.play && !(await this.#fly(left, left.action.play))) return;
    this.#draw();
  }

  /** Moves the checkers of a play, and says whether that ran to its end. */
  async #fly(frame: Frame, play: string): Promise<boolean> {
    const svg = this.#board.firstElementChild!;
    const at = ({ x, y }: Spot) => ({ transform: `translate(${x}px, ${y}px)` });
    for (const { markup, from, to } of flightsOf(frame.position, play, this.#lookOf(frame))) {
      svg.innerHTML = markup;
      const flight = svg.lastElementChild!.animate([at(from), at(to)], FLIGHT);
      this.#flight = flight;
      // Only cancelling rejects it.
      await flight.finished.catch(() => {});
      if (this.#flight !== flight) return false;
    }
    this.#flight = undefined;
    return true;
  }

  #lookOf({ players }: Frame): RenderOptions {
    return { ...this.#look, names: { ...players, ...this.#look.names } };
  }

  #draw(): void {
    const frame = this.frames[this.index]!;
    const { position, action, move, result = "", comments } = frame;
    const look = this.#lookOf(frame);
    const showPlay = (play: string | undefined) => {
      this.#board.innerHTML = renderPosition(position, { ...look, play });
    };
    const scene = createScene(position, {
      ...look,
      play: action?.play,
      analysis: action?.analysis,
    });
    const { background, text, mutedText: muted } = scene.theme;
    for (const [name, value] of Object.entries({
      background,
      text,
      muted,
      width: `${scene.width}px`,
    }))
      this.element.style.setProperty(`--${name}`, value);

    showPlay(action?.play);
    this.#status.replaceChildren(
      action ? `${move}. ${describeAction(action, { names: look.names })} ` : result,
      ...(action ? lossBadges(action) : []),
    );
    // The focus would be lost with a play's button, and the keys with it.
    if (this.#details.matches(":focus-within")) this.#board.focus({ preventScroll: true });
    this.#details.replaceChildren(
      ...comments.map((comment) => create("p", { class: "comment", dir: "auto" }, comment)),
      ...analysisTables(scene, (play) => {
        if (!this.#flight) showPlay(play);
      }),
    );
  }
}
