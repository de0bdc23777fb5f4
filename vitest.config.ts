import vue from '@vitejs/plugin-vue'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { sourceAliases } from './source-aliases.ts'

const root = import.meta.dirname

/** A mocked module, or Vue loaded with no DOM, would outlive its file in a shared process. */
function needsOwnProcess(file: string): boolean {
  const text = readFileSync(join(root, file), 'utf8')
  const importedTests = [...text.matchAll(/^import '(.+\.test)\.js'/gm)]
  return (
    /vi\.(mock|doMock)\(|@vitest-environment/.test(text) ||
    importedTests.some(([, path]) => needsOwnProcess(join(dirname(file), `${path}.ts`)))
  )
}

/** `--mode sweeps` runs the slow, exhaustive `*.sweep.test.ts` files, and any other mode runs the rest. */
export default defineConfig(({ mode }) => {
  const isSweep = mode === 'sweeps'

  /** Starting a process costs more than most files do, so those that can share one. */
  function projectsIn(name: string, folder: string, { recursive = true, common = {}, shared = {} } = {}) {
    const files = readdirSync(join(root, folder), { recursive, encoding: 'utf8' })
      .filter((file) => file.endsWith('.test.ts') && file.endsWith('.sweep.test.ts') === isSweep)
      .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    return [
      { name, include: files.filter((file) => !needsOwnProcess(file)), isolate: false, ...shared },
      { name: `${name}-isolated`, include: files.filter(needsOwnProcess) },
    ].map((test) => ({ extends: true as const, test: { ...common, ...test } }))
  }

  return {
    plugins: [vue()],
    resolve: { alias: sourceAliases },
    test: {
      // Only guards against hangs: speed is measured in the benchmarks.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      maxWorkers: '100%',
      restoreMocks: true,
      unstubEnvs: true,
      unstubGlobals: true,
      passWithNoTests: isSweep,
      projects: [
        ...projectsIn('core', 'packages/core/src'),
        ...projectsIn('server', 'packages/server/src', {
          shared: { globalSetup: 'packages/server/src/testing/announce-skips.ts' },
        }),
        ...projectsIn('docs', 'docs', { recursive: false }),
        { test: { name: 'lint', include: isSweep ? [] : ['eslint/*.test.js'] } },
        ...projectsIn('vue', 'packages/vue/src', {
          common: { environment: 'happy-dom' },
          shared: { setupFiles: 'packages/vue/src/testing/setup.ts' },
        }),
      ],
    },
  }
})
