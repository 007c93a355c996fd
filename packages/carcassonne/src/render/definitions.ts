import { contentId, tag } from "@games/internal";

/** The drawings that a picture holds once and uses many times. */
export class Definitions {
  readonly #ids = new Map<unknown, string>();
  readonly #markup = new Map<string, string>();

  /** Places the drawing known by `key`, which is drawn only the first time. */
  use(key: unknown, draw: () => string, x: number, y: number): string {
    if (!this.#ids.has(key)) {
      const content = draw();
      const id = contentId(content);
      this.#ids.set(key, id);
      this.#markup.set(id, tag("g", { id }, content));
    }
    return tag("use", { href: `#${this.#ids.get(key)}`, x, y });
  }

  toString(): string {
    return tag("defs", {}, ...this.#markup.values());
  }
}
