import { deepFreeze } from "@games/internal";

/** A picture's colours. Each is a CSS colour, or `none`. */
export interface Theme {
  /** Behind the board and the lines of text. */
  readonly background: string;
  /** Names, figures and the caption. */
  readonly text: string;
  /** The words around them. */
  readonly mutedText: string;
  /** The frame and the bar. */
  readonly frame: string;
  /** The point numbers, on the frame. */
  readonly numbers: string;
  /** The trays and the cube's slot. */
  readonly tray: string;
  /** The playing surface. */
  readonly field: string;
  /** The near player's odd points. */
  readonly oddPoint: string;
  /** The near player's even points. */
  readonly evenPoint: string;
  /** The line around the frame, the trays, the fields and the points. */
  readonly outline: string;
  /** The light checkers and dice, the cube, and what is written on the dark ones. */
  readonly light: string;
  /** The line around them. */
  readonly lightEdge: string;
  /** The dark checkers and dice, and what is written on the light ones. */
  readonly dark: string;
  /** The line around them. */
  readonly darkEdge: string;
  /** A play's arrows and hits. */
  readonly arrow: string;
  /** The line that sets an arrow off from what is under it. */
  readonly arrowEdge: string;
  /** Marks that name no colour of their own. */
  readonly mark: string;
}

/** Some of a theme's colours. The others are `modern`'s. */
export type ThemeColors = { readonly [Key in keyof Theme]?: Theme[Key] | undefined };

/** The name of a built-in theme. */
export type ThemeName = "modern" | "classic" | "dark" | "print" | "walnut" | "baize";

/** The built-in themes. Spread one to make your own. */
export const themes: Readonly<Record<ThemeName, Theme>> = /* @__PURE__ */ deepFreeze({
  // Paper, text and arrows are the family's palette, spelt out so that the table stays plain data.
  modern: {
    background: "#fbf8f1",
    text: "#22272e",
    mutedText: "#676b70",
    frame: "#34495c",
    numbers: "#f1ebdd",
    tray: "#5d7488",
    field: "#f1ebdd",
    oddPoint: "#7f9fb8",
    evenPoint: "#d6c5a0",
    outline: "none",
    light: "#ffffff",
    lightEdge: "#3c444d",
    dark: "#22272e",
    darkEdge: "#aab4be",
    arrow: "#c8372d",
    arrowEdge: "#ffffff",
    mark: "#f2c12e",
  },
  classic: {
    background: "#ffffff",
    text: "#000000",
    mutedText: "#555555",
    frame: "#8B7355",
    numbers: "#000000",
    tray: "#D2B48C",
    field: "#FFDEAD",
    oddPoint: "#CD6600",
    evenPoint: "#D2B48C",
    outline: "#000000",
    light: "#ffffff",
    lightEdge: "#000000",
    dark: "#000000",
    darkEdge: "#9a9a9a",
    arrow: "#1552b0",
    arrowEdge: "#ffffff",
    mark: "#2fbf71",
  },
  dark: {
    background: "#14171c",
    text: "#eceae4",
    mutedText: "#9ba3ad",
    frame: "#272e37",
    numbers: "#d3d8de",
    tray: "#3b4552",
    field: "#3b4552",
    oddPoint: "#4f8b9a",
    evenPoint: "#687483",
    outline: "none",
    light: "#eceae4",
    lightEdge: "#5b626b",
    dark: "#0c0e11",
    darkEdge: "#b4bcc6",
    arrow: "#ffb52e",
    arrowEdge: "#14171c",
    mark: "#5fd0a0",
  },
  print: {
    background: "#ffffff",
    text: "#000000",
    mutedText: "#000000",
    frame: "#ffffff",
    numbers: "#000000",
    tray: "#ffffff",
    field: "#ffffff",
    oddPoint: "#c4c4c4",
    evenPoint: "#ffffff",
    outline: "#000000",
    light: "#ffffff",
    lightEdge: "#000000",
    dark: "#000000",
    darkEdge: "#ffffff",
    arrow: "#000000",
    arrowEdge: "#ffffff",
    mark: "#8a8a8a",
  },
  walnut: {
    background: "#fbf8f1",
    text: "#2e1d12",
    mutedText: "#75624f",
    frame: "#54351f",
    numbers: "#f3e3c3",
    tray: "#8a6443",
    field: "#e6c896",
    oddPoint: "#9c4a2f",
    evenPoint: "#bf9a5f",
    outline: "none",
    light: "#fffaec",
    lightEdge: "#54351f",
    dark: "#2e1d12",
    darkEdge: "#cdb08a",
    arrow: "#1d5fa8",
    arrowEdge: "#ffffff",
    mark: "#4fc3a1",
  },
  baize: {
    background: "#fbf8f1",
    text: "#22272e",
    mutedText: "#676b70",
    frame: "#2b2622",
    numbers: "#eadfc6",
    tray: "#2f6b4c",
    field: "#2f6b4c",
    oddPoint: "#b5483a",
    evenPoint: "#cdbf98",
    outline: "none",
    light: "#fffdf5",
    lightEdge: "#2b2622",
    dark: "#17191c",
    darkEdge: "#c5cbc4",
    arrow: "#ffd23f",
    arrowEdge: "#17191c",
    mark: "#6ec6ff",
  },
});
