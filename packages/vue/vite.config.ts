import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'

// A module to a file lets the host's bundler drop the game that it does not use.
function fileName({ name, facadeModuleId }: { name: string; facadeModuleId?: string | null }): string {
  // A language's file is a module for each download of its messages: `de.ts?card` gives `de.card.js`.
  const download = /translations\/.*\?(\w+)$/.exec(facadeModuleId ?? '')?.[1]
  if (download) return `${name}.${download}.js`
  return `${name
    .replace(/.*node_modules\//, 'vendor/')
    .replace(/\.vue[?_].*/, '.script')
    .replace(/[?&]/g, '-')}.js`
}

/** Vite names each worker by a variable, which Vite 5 in a host then refuses to build. No name is needed. */
const unnamedWorkers: Plugin = {
  name: 'unnamed-workers',
  renderChunk: (code) => code.replace(/,\s*\{\s*name: options\?\.name\s*\}/g, ''),
}

export default defineConfig({
  plugins: [vue(), unnamedWorkers],
  // Worker files are found relative to the module, wherever the host serves it.
  base: './',
  worker: { format: 'iife', rolldownOptions: { output: { minify: true, comments: false } } },
  build: {
    minify: false,
    cssMinify: true,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: {
      entry: [
        'src/index.ts',
        'src/kit.ts',
        'src/worker.ts',
        'src/parts.ts',
        'src/pinia.ts',
        'src/race.ts',
        'src/resolver.ts',
        'src/presets/index.ts',
        'src/styles/entry.ts',
      ],
      formats: ['es'],
      cssFileName: 'style',
    },
    rolldownOptions: {
      // Whether a dynamic import splits off is up to the host's bundler, since no modules are merged here.
      checks: { ineffectiveDynamicImport: false, pluginTimings: false },
      external: [/^(vue|pinia|socket\.io-client)$/, /^@puzzle-widgets\//],
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: fileName,
      },
    },
  },
})
