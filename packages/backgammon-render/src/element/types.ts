/// <reference types="react" />
import type { TextInput } from "@games/internal";
import type { ThemeName } from "../render/themes";
import type { Match, Player } from "../types";

/** The attributes of both elements. Each is the option of `renderPosition` with a like name. */
export interface LookAttributes {
  theme?: ThemeName | null | undefined;
  /** In pixels. The element shrinks to fit a narrower container. */
  width?: number | string | null | undefined;
  near?: Player | "mover" | null | undefined;
  home?: "left" | "right" | null | undefined;
  numbers?: Player | "mover" | null | undefined;
  light?: Player | "mover" | null | undefined;
  /** The parts to leave out, parted by spaces or commas. */
  hide?: string | null | undefined;
  away?: boolean | "" | "true" | "false" | null | undefined;
  "unturned-cube"?: 1 | 64 | "1" | "64" | null | undefined;
  "top-name"?: string | null | undefined;
  "bottom-name"?: string | null | undefined;
}

/** The attributes of `<backgammon-board>`. */
export interface BackgammonBoardAttributes extends LookAttributes {
  /** An ID. Without one, the opening position is shown. */
  position?: string | null | undefined;
  play?: string | null | undefined;
  caption?: string | null | undefined;
}

/** The attributes of `<backgammon-match>`. */
export interface BackgammonMatchAttributes extends LookAttributes {
  /** The address of a file that `parseMatch` reads. */
  src?: string | null | undefined;
  /** The game to show, from 1. */
  game?: number | string | null | undefined;
  /** The action to show in that game, from 1. Any past the last is the game's result. */
  move?: number | string | null | undefined;
  /** How many of the best plays are listed. */
  "max-plays"?: number | string | null | undefined;
}

/** `<backgammon-board>`. Each attribute is also a property, which reads back as its text or null. */
export interface BackgammonBoardElement extends HTMLElement, BackgammonBoardAttributes {}

/** `<backgammon-match>`. It fires a `step` event when its reader moves to another position. */
export interface BackgammonMatchElement extends HTMLElement, BackgammonMatchAttributes {
  /** A match, or the text or bytes of its file, to show in place of `src`. */
  match: Match | TextInput | null | undefined;
  /** The game that is shown, which follows the reader; null until the match has loaded. */
  get game(): number | null;
  set game(game: number | string | null | undefined);
  /** The action that is shown, likewise. */
  get move(): number | null;
  set move(move: number | string | null | undefined);
}

/**
 * An element's props in React: those of a `<div>`, with a `ref` of its own. They are read from
 * React's table of tags, so that these declarations also compile where React is not installed.
 */
export type ElementProps<Tags, Element> = (Tags extends { div: infer Props }
  ? Omit<Props, "ref">
  : unknown) & {
  ref?: { current: Element | null } | ((element: Element | null) => void) | null | undefined;
};

declare global {
  // Declared here too, for a program that imports this in Node without the DOM's types.
  interface HTMLElement {}

  interface HTMLElementTagNameMap {
    "backgammon-board": BackgammonBoardElement;
    "backgammon-match": BackgammonMatchElement;
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "backgammon-board": BackgammonBoardAttributes & ElementProps<this, BackgammonBoardElement>;
      "backgammon-match": BackgammonMatchAttributes &
        ElementProps<this, BackgammonMatchElement> & {
          match?: BackgammonMatchElement["match"];
          onstep?: ((event: { readonly target: BackgammonMatchElement }) => void) | undefined;
        };
    }
  }
}
