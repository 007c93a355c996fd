export const FACES = 6;

/** The chance of a roll or its reverse. */
export function chanceOfRoll(high: i32, low: i32): f32 {
  return <f32>(high === low ? 1 : 2) / <f32>(FACES * FACES);
}
