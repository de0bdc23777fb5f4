import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'

// The custom elements bring everything with them, Vue included, so that a script tag can load them.
export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } })],
  base: './',
  define: { 'process.env.NODE_ENV': '"production"' },
  worker: { format: 'iife', rolldownOptions: { output: { minify: true } } },
  build: {
    outDir: 'dist/elements',
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: { entry: 'src/elements/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: {
      checks: { ineffectiveDynamicImport: false, pluginTimings: false },
      output: { minify: true },
    },
  },
})
