/** A library's SVG, inline. The libraries escape all text, so it is safe as markup. */
export function Picture({ svg, class: name = "" }: { svg: string; class?: string }) {
  return <div class={`picture ${name}`} dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** The viewBox that a picture states, for a layer to be drawn over it. */
export function viewBoxOf(svg: string) {
  const [x = 0, y = 0, width = 0, height = 0] = /viewBox="([^"]+)"/
    .exec(svg)![1]!
    .split(" ")
    .map(Number);
  return { x, y, width, height };
}
