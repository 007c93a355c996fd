/** A result, or why the input gave none. Plain data, so that it can come from a worker. */
export type Outcome<Value> =
  | { readonly value: Value; readonly problem?: undefined; readonly field?: undefined }
  | { readonly value?: undefined; readonly problem: string; readonly field?: string | undefined };

/** Bad input found by the app itself. It is handled like a library's `InputError`. */
export function badInput(message: string, field?: string): Error {
  return Object.assign(new Error(message), { name: "InputError", field });
}

/** Turns bad input into a problem to show. Any other error is a fault, and is thrown on. */
function failure(error: unknown): Outcome<never> {
  // By name, since importing one library's class would load that library on every page.
  if (!(error instanceof Error) || error.name !== "InputError") throw error;
  return { problem: error.message, field: (error as { field?: string }).field };
}

export function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return failure(error);
  }
}

/** The problem, if it lies in one of these fields. */
export function problemIn(outcome: Outcome<unknown> | undefined, ...fields: string[]) {
  const root = outcome?.field?.split(/[.[]/, 1)[0];
  return root !== undefined && fields.includes(root) ? outcome?.problem : undefined;
}
