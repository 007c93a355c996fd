// A convenience of this browser and no part of a document, so a store that fails is passed over.
import { get, set } from "idb-keyval";

const KEY = "score-finder:recent-rounds";
const MOST = 5;

export async function recentRounds(): Promise<string[]> {
  try {
    return (await get<string[]>(KEY)) ?? [];
  } catch {
    return [];
  }
}

export async function rememberRound(name: string): Promise<void> {
  const others = (await recentRounds()).filter((other) => other !== name);
  try {
    await set(KEY, [name, ...others].slice(0, MOST));
  } catch {
    // The round is chosen all the same.
  }
}
