import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { sourceAliases } from '../source-aliases.ts'
import { raceServer } from './race-server.ts'

export default defineConfig(({ mode }) => ({
  plugins: [vue(), raceServer()],
  // By default the playground uses the built packages, as a host would.
  resolve: { alias: mode === 'source' ? sourceAliases : {}, dedupe: ['vue', 'pinia'] },
  build: {
    rolldownOptions: { input: ['index.html', 'e2e/host/index.html', 'e2e/host/element-plus.html'] },
    chunkSizeWarningLimit: 1000,
  },
}))
