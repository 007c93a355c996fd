/** The width and height in pixels that one of our SVG pictures states. */
export function pictureSize(svg: string): { width: number; height: number } {
  const [, width, height] = /^<svg [^>]*\bwidth="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  if (!width || !height) throw new Error("the picture states no size");
  return { width: Number(width), height: Number(height) };
}
