import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { sourceAliases } from './source-aliases.ts'

export default defineConfig({
  plugins: [vue()],
  resolve: { alias: sourceAliases },
  test: {
    // Only a guard against hangs: speed is measured in the benchmarks.
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'core', include: ['packages/core/src/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['packages/server/src/**/*.test.ts'],
          globalSetup: 'packages/server/src/testing/announce-skips.ts',
          hookTimeout: 120_000,
        },
      },
      { extends: true, test: { name: 'docs', include: ['docs/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'vue', include: ['packages/vue/src/**/*.test.ts'], environment: 'happy-dom' },
      },
    ],
  },
})
