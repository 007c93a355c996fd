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

/** Each arrow's shaft as a row of spots a unit or two apart, and the middle of its head. */
function shaftsOf(svg) {
  const outlines = shapesOf(svg).filter(({ d }) => d?.includes("Q"));
  return outlines.map(({ d }) => {
    const numbers = d.match(/-?[\d.]+/g).map(Number);
    const mean = (a, b) =>
      [0, 1].map((axis) => (numbers[2 * a + axis] + numbers[2 * b + axis]) / 2);
    const [tail, control, neck, tip] = [mean(0, 8), mean(1, 7), mean(2, 6), mean(4, 4)];
    const at = (t) =>
      tail.map((v, k) => (1 - t) ** 2 * v + 2 * t * (1 - t) * control[k] + t * t * neck[k]);
    const spots = Array.from({ length: 201 }, (_, index) => at(index / 200));
    return { spots, head: neck.map((v, k) => (2 * v + tip[k]) / 3) };
  });
}

/** Whether any two shafts meet, and whether any shaft runs through another arrow's head. */
export function tanglesOf(svg) {
  const arrows = shaftsOf(svg);
  const pairs = arrows.flatMap((a) => arrows.filter((b) => b !== a).map((b) => [a, b]));
  const isNear = ([x, y], { spots }, room) =>
    spots.some(([u, v]) => Math.abs(x - u) < room && Math.hypot(x - u, y - v) < room);
  return {
    shafts: pairs.some(([a, b]) => a.spots.some((spot) => isNear(spot, b, 4))),
    heads: pairs.some(([a, b]) => isNear(a.head, b, 10)),
  };
}
