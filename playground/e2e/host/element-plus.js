// A host with a side bar, dialogs and toasts of its own. `?in=` names what stands around its puzzle.
import { PuzzleLauncher, SudokuWidget } from '@puzzle-widgets/vue'
import '@puzzle-widgets/vue/style.css'
import { ElDialog, ElDrawer, ElMessage } from 'element-plus'
import 'element-plus/dist/index.css'
import { createApp, h, reactive } from 'vue'

const query = new URLSearchParams(location.search)
const state = reactive({ isAround: true, isAsking: false })
window.host = { state, toast: () => void ElMessage({ message: 'Saved', showClose: true, duration: 0 }) }

const model = (name) => ({ modelValue: state[name], 'onUpdate:modelValue': (is) => (state[name] = is) })
const box = (style) => (content) => h('div', { style, hidden: !state.isAround }, content())
const AROUND = {
  page: box(''),
  transform: box('transform: translateZ(0); overflow: hidden; --pw-accent: rgb(114 46 209)'),
  stack: box('position: relative; z-index: 0'),
  dialog: (content) => h(ElDialog, { ...model('isAround'), title: 'Around' }, content),
  drawer: (content) => h(ElDrawer, { ...model('isAround'), title: 'Around' }, content),
  'moved dialog': (content) =>
    h(ElDialog, { ...model('isAround'), title: 'Around', style: 'transform: translate(9px, 9px)' }, content),
  'clipped dialog': (content) =>
    h(ElDialog, { ...model('isAround'), title: 'Around', style: 'scale: 1; overflow: hidden' }, content),
}

createApp(() => [
  h('nav', { style: 'position: fixed; z-index: 1001; inset: 0 auto 0 0; width: 200px; background: #304156' }),
  h(ElDialog, { ...model('isAsking'), title: 'Asking' }, () => h('input', { 'aria-label': 'Answer' })),
  h(
    'main',
    { style: 'margin-left: 220px; width: 400px' },
    AROUND[query.get('in')](() => h(query.has('widget') ? SudokuWidget : PuzzleLauncher, { size: 4 })),
  ),
]).mount('#app')
