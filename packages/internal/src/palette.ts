/** The colours that make the four games' pictures one family. */
export const palette = {
  paper: "#fbf8f1",
  panel: "#f1ebdd",
  rule: "#d9d1bf",
  muted: "#676b70",
  ink: "#22272e",
  red: "#c8372d",
  yellow: "#f2c12e",
  blue: "#2b6cb0",
  green: "#3f7d4e",
  orange: "#d9741a",
} as const;
