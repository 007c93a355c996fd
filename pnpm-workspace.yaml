packages:
  - packages/*
  - apps/*
  - tools

catalog:
  "@types/node": ^20.19.0
  fast-check: 4.11.1
  tsup: 8.5.1
  typescript: 6.0.3
  vitest: 4.1.12

# These three let `npx pnpm SCRIPT` install and run in a fresh clone.
verifyDepsBeforeRun: install
pmOnFail: ignore
allowBuilds:
  esbuild: false
  pnpm: false
