// pnpm runs scripts at the repository root; the user's paths start from where they typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../apps/cli/dist/games.cjs");
