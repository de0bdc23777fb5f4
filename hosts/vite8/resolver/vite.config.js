import { PuzzleWidgetsResolver } from '@puzzle-widgets/vue/resolver'
import vue from '@vitejs/plugin-vue'
import Components from 'unplugin-vue-components/vite'

export default { plugins: [vue(), Components({ resolvers: [PuzzleWidgetsResolver()], dts: false })] }
