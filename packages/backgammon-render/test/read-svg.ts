const ENTITIES = { lt: "<", gt: ">", quot: '"', amp: "&" };
const SHAPES = ["rect", "circle", "polygon", "line", "path", "text"];

/** A picture's shapes in paint order, each with the attributes that it inherits. */
export function shapesOf(svg) {
  const shapes = [];
  const open = [{}];
  for (const [, close, name, written, empty, text] of svg.matchAll(
    /<(\/?)(\w+)((?: [\w-]+="[^"]*")*)(\/?)>([^<]*)/g,
  )) {
    if (close) {
      if (open.pop().name !== name) throw new Error(`</${name}> closes another element`);
    } else {
      const element = name === "svg" ? { name } : { ...open.at(-1), name };
      for (const [, key, value] of written.matchAll(/([\w-]+)="([^"]*)"/g)) {
        if (name !== "svg") element[key] = /^-?[\d.]+$/.test(value) ? Number(value) : value;
      }
      if (name === "text") element.text = "";
      if (SHAPES.includes(name)) shapes.push(element);
      if (!empty) open.push(element);
    }
    const line = open.find((element) => element.name === "text");
    if (line) line.text += text.replace(/&(\w+);/g, (_, entity) => ENTITIES[entity]);
  }
  if (open.length !== 1) throw new Error("an element is left open");
  return shapes;
}

/** Each arrow's tail, the middle of its shaft, and its tip. */
export function arrowsOf(svg) {
  const outlines = shapesOf(svg).filter(({ d }) => d?.includes("Q"));
  return outlines.map(({ d }) => {
    const numbers = d.match(/-?[\d.]+/g).map(Number);
    const mean = (...corners) => {
      const along = (axis) => corners.reduce((sum, corner) => sum + numbers[2 * corner + axis], 0);
      return { x: along(0) / corners.length, y: along(1) / corners.length };
    };
    return { from: mean(0, 8), middle: mean(0, 1, 1, 2, 6, 7, 7, 8), to: mean(4) };
  });
}
