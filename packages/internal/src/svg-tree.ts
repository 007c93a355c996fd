// Reads back the markup that our own renderers write: elements, attributes in double quotes, text
// and four entities. It is no general XML parser, and never sees a user's file.

const TOKEN = /<(\w+)([^>]*?)(\/?)>|<\/\w+>|[^<]+/g;
const ATTRIBUTE = /([\w:-]+)="([^"]*)"/g;
const ENTITIES: Readonly<Record<string, string>> = { lt: "<", gt: ">", quot: '"', amp: "&" };

export function unescapeXml(text: string): string {
  return text.replace(/&(lt|gt|quot|amp);/g, (_, name: string) => ENTITIES[name]!);
}

export class SvgElement {
  /** Elements, and text with its entities resolved. */
  readonly content: (SvgElement | string)[] = [];
  /** The element as it was written, with all that it holds. */
  markup: string;
  readonly name: string;
  readonly #startTag: string;
  #attributes: Record<string, string> | undefined;

  constructor(name: string, startTag: string) {
    this.name = name;
    this.#startTag = startTag;
    this.markup = startTag;
  }

  /** Read on first use, since most elements are known by their markup alone. */
  get attributes(): Readonly<Record<string, string | undefined>> {
    this.#attributes ??= Object.fromEntries(
      Array.from(this.#startTag.matchAll(ATTRIBUTE), ([, name, value]) => [name!, value!]),
    );
    return this.#attributes;
  }

  get children(): SvgElement[] {
    return this.content.filter((child) => typeof child !== "string");
  }

  number(name: string, otherwise = 0): number {
    const value = Number(this.attributes[name] ?? otherwise);
    if (Number.isNaN(value))
      throw new Error(`a picture has ${name}="${this.attributes[name]}", which is no plain number`);
    return value;
  }
}

export interface SvgTree {
  readonly root: SvgElement;
  /** The element that `#id` or `url(#id)` names. */
  find(reference: string | undefined): SvgElement;
}

export function parseSvg(svg: string): SvgTree {
  const document = new SvgElement("", "");
  const open = [{ element: document, start: 0 }];
  const byId = new Map<string | undefined, SvgElement>();
  for (const { 0: token, 1: name, 3: selfClosing, index } of svg.matchAll(TOKEN)) {
    const { element: parent, start } = open.at(-1)!;
    if (name) {
      const element = new SvgElement(name, token);
      parent.content.push(element);
      if (token.includes(' id="')) byId.set(element.attributes.id, element);
      if (!selfClosing) open.push({ element, start: index });
    } else if (token.startsWith("</")) {
      parent.markup = svg.slice(start, index + token.length);
      open.pop();
    } else {
      parent.content.push(unescapeXml(token));
    }
  }
  const find = (reference: string | undefined) => {
    const element = byId.get(/#([^)]+)/.exec(reference ?? "")?.[1]);
    if (!element) throw new Error(`a picture refers to ${reference}, which it lacks`);
    return element;
  };
  return { root: document.children[0]!, find };
}

/** The numbers of a list such as a `viewBox`. */
export function numbersIn(list: string): number[] {
  return (list.match(/[^\s,]+/g) ?? []).map(Number);
}
