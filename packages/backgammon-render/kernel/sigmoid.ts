/** 1 / (1 + e^-x), for four floats, to about six digits. WebAssembly has no e^x of its own. */
export function sigmoid(x: v128): v128 {
  const clipped = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-30)), f32x4.splat(30));
  const power = f32x4.mul(clipped, f32x4.splat(-Mathf.LOG2E));
  // Adding this leaves the nearest whole number in a float's lowest bits.
  const rounder = f32x4.splat(0xc0_0000);
  const whole = f32x4.add(power, rounder);
  const rest = f32x4.mul(f32x4.sub(power, f32x4.sub(whole, rounder)), f32x4.splat(Mathf.LN2));
  let series = f32x4.add(f32x4.splat(1.0 / 24), f32x4.mul(rest, f32x4.splat(1.0 / 120)));
  series = f32x4.add(f32x4.splat(1.0 / 6), f32x4.mul(rest, series));
  series = f32x4.add(f32x4.splat(0.5), f32x4.mul(rest, series));
  const one = f32x4.splat(1);
  series = f32x4.add(one, f32x4.mul(rest, f32x4.add(one, f32x4.mul(rest, series))));
  return f32x4.div(one, f32x4.add(one, i32x4.add(series, i32x4.shl(whole, 23))));
}
