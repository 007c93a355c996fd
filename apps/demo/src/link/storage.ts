// Storage may be switched off or full. What the browser refuses is remembered until the page is left.

export type Store = "localStorage" | "sessionStorage";

const refused = new Map<string, unknown>();

export function load(store: Store, key: string): unknown {
  if (refused.has(store + key)) return refused.get(store + key);
  try {
    return JSON.parse(window[store].getItem(`games:${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the browser kept the value. */
export function save(store: Store, key: string, value: unknown): boolean {
  try {
    window[store].setItem(`games:${key}`, JSON.stringify(value ?? null));
    refused.delete(store + key);
    return true;
  } catch {
    refused.set(store + key, value);
    return false;
  }
}
