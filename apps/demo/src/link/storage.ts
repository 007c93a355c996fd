// Storage may be switched off or full. The address holds the same work, so that is no error.

type Store = "localStorage" | "sessionStorage";

export function load(store: Store, key: string): unknown {
  try {
    return JSON.parse(window[store].getItem(`games:${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value was kept. */
export function save(store: Store, key: string, value: unknown): boolean {
  try {
    window[store].setItem(`games:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
