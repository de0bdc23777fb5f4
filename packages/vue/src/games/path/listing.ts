import { pathSettings } from '@puzzle-widgets/core/internal/path'
import { Route } from 'lucide'
import { defineGame, type Shape } from '../../kit.js'
import { usePathName } from './messages/names.js'

const LINE = { d: 'M12 12h48v24h-48v48h24v-24h24v24h24v-72', pathLength: 100, 'stroke-linejoin': 'round' }
const NUMBERS = [
  [12, 12],
  [12, 60],
  [60, 60],
  [84, 12],
]

const preview = (done: number): Shape[] => [
  ['path', { class: 'pw-thin', d: 'M24 0v96M48 0v96M72 0v96M0 24h96M0 48h96M0 72h96' }],
  ['path', { class: 'pw-bold', d: 'M0 0h96v96h-96z' }],
  ['path', { ...LINE, class: 'pw-stroke', 'stroke-dasharray': `${27 + done * 0.73} 100` }],
  ...NUMBERS.flatMap(([x, y], index): Shape[] => [
    ['circle', { class: 'pw-tinted', cx: x, cy: y, r: 9 }],
    ['text', { class: 'pw-plain', x, y, 'font-size': 12 }, String(index + 1)],
  ]),
]

export default defineGame({
  ...pathSettings,
  name: 'path',
  title: (language) => usePathName(language)('name'),
  icon: Route,
  preview,
  load: () => import('./view.js'),
})
