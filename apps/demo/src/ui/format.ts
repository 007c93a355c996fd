export function grouped(count: number | bigint): string {
  return count.toLocaleString("en");
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
