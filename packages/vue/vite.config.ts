import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'

// A module to a file lets the host's bundler drop the game that it does not use.
function fileName({ name }: { name: string }): string {
  return `${name
    .replace(/.*node_modules\//, 'vendor/')
    .replace(/\.vue[?_].*/, '.script')
    .replace(/[?&]/g, '-')}.js`
}

export default defineConfig({
  plugins: [vue()],
  // Worker files are found relative to the module, wherever the host serves it.
  base: './',
  worker: { format: 'iife', rolldownOptions: { output: { minify: true } } },
  build: {
    minify: false,
    cssMinify: true,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: {
      entry: [
        'src/index.ts',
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
      external: [/^(vue|pinia|socket\.io-client)$/, /^@puzzle-widgets\//],
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: fileName },
    },
  },
})
