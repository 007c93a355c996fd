// Storage may be switched off or full. The address holds the same work, so that is no error, and
// what the browser refuses is remembered until the page is left.

type Store = "localStorage" | "sessionStorage";

const refused = new Map<string, unknown>();

export function load(store: Store, key: string): unknown {
  if (refused.has(key)) return refused.get(key);
  try {
    return JSON.parse(window[store].getItem(`games:${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the browser kept the value. */
export function save(store: Store, key: string, value: unknown): boolean {
  try {
    window[store].setItem(`games:${key}`, JSON.stringify(value));
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}
