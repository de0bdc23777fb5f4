import vue from '@vitejs/plugin-vue'

export default {
  plugins: [vue()],
  esbuild: { target: 'es2015' },
  build: { target: 'es2015' },
}
