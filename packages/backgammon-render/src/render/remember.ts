// Markup is drawn once and then remembered, which is what makes a diagram take microseconds.

type KeyPart = number | boolean;

/** The owner of what depends on its key alone. */
export const SHARED_OWNER = {};

/** The parts as the digits of one number. A part outside its bound would collide, so it throws. */
function keyOf(parts: readonly KeyPart[], bounds: readonly number[]): number {
  let key = 0;
  for (let index = 0; index < bounds.length; index++) {
    const digit = Number(parts[index]);
    if (digit >>> 0 !== digit || digit >= bounds[index]!) {
      throw new RangeError(`part ${index} of a key is ${digit}; its bound is ${bounds[index]}`);
    }
    key = key * bounds[index]! + digit;
  }
  return key;
}

/**
 * Remembers what `make` gives for an owner and a few flags or whole numbers, each below its bound.
 * `make` is given nothing else, so the key cannot miss something that the value depends on.
 */
export function remember<Owner extends object, Parts extends KeyPart[], Value>(
  bounds: NoInfer<{ readonly [Index in keyof Parts]: number }>,
  make: (owner: Owner, ...parts: Parts) => Value,
): (owner: Owner, ...parts: Parts) => Value {
  const byOwner = new WeakMap<Owner, Value[]>();
  let lastOwner: Owner | undefined;
  let known: Value[] = [];
  return (owner, ...parts) => {
    if (owner !== lastOwner) {
      known = byOwner.get(owner) ?? [];
      byOwner.set(owner, known);
      lastOwner = owner;
    }
    const key = keyOf(parts, bounds);
    known[key] ??= make(owner, ...parts);
    return known[key];
  };
}

/** Engines keep added-up text as a tree, and would walk it at every use. A join makes it flat. */
export function flatten(markup: string): string {
  return markup.split("<").join("<");
}
