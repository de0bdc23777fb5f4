packages:
  - packages/*
  - playground
  - hosts

# Lets `pnpm start` and `pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install

ignoredBuiltDependencies:
  - esbuild
  - vue-demi
