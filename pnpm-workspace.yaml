packages:
  - packages/*
  - playground
  - hosts
  - docs

# Lets `pnpm start` and `pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install

ignoredBuiltDependencies:
  - esbuild
  - vue-demi
