import tailwind from '@tailwindcss/vite'
import vue from '@vitejs/plugin-vue'

export default { plugins: [vue(), tailwind()] }
