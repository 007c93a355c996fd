import picocolors from "picocolors";

/** Styles for a stream: plain unless it is a terminal, and always with NO_COLOR. */
export function colorsFor(stream: { isTTY?: boolean }): ReturnType<typeof picocolors.createColors> {
  const { NO_COLOR, TERM } = process.env;
  return picocolors.createColors(Boolean(stream.isTTY) && !NO_COLOR && TERM !== "dumb");
}
