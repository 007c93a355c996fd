import type { Command } from "commander";

export function addVerbs(_game: Command): void {}
