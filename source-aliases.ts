import { fileURLToPath } from 'node:url'

const source = (path: string) => fileURLToPath(new URL(`packages/${path}`, import.meta.url))

/** Points the package names at their sources, so that unit tests and `pnpm dev` need no build. */
export const sourceAliases = {
  '@puzzle-widgets/core/internal': source('core/src/internal'),
  '@puzzle-widgets/core/kit': source('core/src/kit.ts'),
  '@puzzle-widgets/core': source('core/src/index.ts'),
  '@puzzle-widgets/server': source('server/src/index.ts'),
  '@puzzle-widgets/vue/style.css': source('vue/src/styles/index.css'),
  '@puzzle-widgets/vue/presets/element-plus.css': source('vue/src/presets/element-plus.css'),
  '@puzzle-widgets/vue/kit': source('vue/src/kit.ts'),
  '@puzzle-widgets/vue/worker': source('vue/src/worker.ts'),
  '@puzzle-widgets/vue/parts': source('vue/src/parts.ts'),
  '@puzzle-widgets/vue/pinia': source('vue/src/pinia.ts'),
  '@puzzle-widgets/vue/race': source('vue/src/race.ts'),
  '@puzzle-widgets/vue': source('vue/src/index.ts'),
}
