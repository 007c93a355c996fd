// The kernel never frees anything: each module takes what it needs once.
const CACHE_LINE: usize = 64;

/** Zeroed bytes that start on a cache line. */
export function allocate(bytes: i32): usize {
  return (heap.alloc(CACHE_LINE + bytes) + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
}

export function floatAt(floats: usize, index: i32): f32 {
  return load<f32>(floats + (index << 2));
}

export function setFloat(floats: usize, index: i32, value: f32): void {
  store<f32>(floats + (index << 2), value);
}

export function shortAt(shorts: usize, index: i32): i32 {
  return load<u16>(shorts + (index << 1));
}

export function setShort(shorts: usize, index: i32, value: i32): void {
  store<u16>(shorts + (index << 1), value);
}

/** The sum of a vector's four floats. */
export function sumLanes(vector: v128): f32 {
  const pairs = f32x4.add(vector, f32x4.shuffle(vector, vector, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** `sum` plus `factor` times the four floats at `floats`. */
export function addScaled(sum: v128, factor: v128, floats: usize): v128 {
  return f32x4.add(sum, f32x4.mul(factor, v128.load(floats)));
}
