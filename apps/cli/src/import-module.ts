/** `import()`, which code from a cache cannot call. The build keeps this file out of main.cjs. */
export function importModule(url: string): Promise<Record<string, unknown>> {
  return import(url);
}
