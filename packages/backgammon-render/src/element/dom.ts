// What the two elements share.
import { InputError } from "@games/internal";
import type { RenderOptions } from "../render/scene";
import { readOptions } from "../render/written-options";

/** An element with attributes and children. A string becomes text, never markup. */
export function create<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/** A constructed sheet, since a page's security policy may forbid a `<style>` element. */
export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:host([hidden]){display:none}svg{text-transform:none}${css}`);
  return sheet;
}

/** The message to show for bad input. Any other error is our own fault, and is thrown on. */
export function alertFor(error: unknown, heading: string): HTMLElement {
  if (!(error instanceof InputError)) throw error;
  return create("p", { role: "alert" }, `${heading}: ${error.message}`);
}

export function optionsOf(element: HTMLElement, attributes: readonly string[]): RenderOptions {
  return readOptions((name) => (attributes.includes(name) ? element.getAttribute(name) : null));
}

export function setOrRemove(element: HTMLElement, name: string, value: unknown): void {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** Gives a class a property for each attribute, unless it has its own. */
export function reflectAttributes(prototype: HTMLElement, names: readonly string[]): void {
  for (const name of names.filter((attribute) => !Object.hasOwn(prototype, attribute))) {
    Object.defineProperty(prototype, name, {
      get(this: HTMLElement) {
        return this.getAttribute(name);
      },
      set(this: HTMLElement, value: unknown) {
        setOrRemove(this, name, value);
      },
    });
  }
}

/** A property that was set before this script ran would hide the class's own. */
export function adoptEarlyProperties(element: HTMLElement, names: readonly string[]): void {
  for (const name of names.filter((property) => Object.hasOwn(element, property))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
