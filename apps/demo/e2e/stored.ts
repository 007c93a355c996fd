import { saved } from "./visit";

/** Every record in IndexedDB, read past the app, as `{ "body ID": … }`. */
export async function stored(page) {
  await saved(page);
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const base = await done(indexedDB.open("games"));
    const store = base.transaction("documents").objectStore("documents");
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    base.close();
    return Object.fromEntries(keys.map((key, at) => [key.join(" "), values[at]]));
  });
}

/** Has every write fail from now on, as it does on a full disk, or succeed again. */
export const setFull = (page, isFull) =>
  page.evaluate((isOn) => {
    window.realPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = isOn
      ? () => {
          throw new DOMException("full", "QuotaExceededError");
        }
      : window.realPut;
  }, isFull);
