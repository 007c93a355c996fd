/** Remembers the last result, for work that is asked about one file or query again and again. */
export function lastOf<Value>() {
  let last: { key: readonly unknown[]; value: Value } | undefined;
  return (key: readonly unknown[], make: () => Value): Value => {
    if (!last?.key.every((part, at) => part === key[at])) last = { key, value: make() };
    return last.value;
  };
}
