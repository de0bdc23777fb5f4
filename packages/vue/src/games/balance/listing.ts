import { balanceSettings } from '@puzzle-widgets/core/internal/balance'
import { Scale } from 'lucide'
import { defineGame, type Shape } from '../../kit.js'
import { useBalanceName } from './messages/names.js'

/** A solved board, and the order in which its cells fill. */
const BOARD = '1212211212212121'
const ORDER = [0, 6, 9, 15, 3, 12, 1, 5, 10, 14, 2, 7, 4, 8, 11, 13]

const preview = (done: number): Shape[] => [
  ['path', { class: 'pw-thin', d: 'M24 0v96M48 0v96M72 0v96M0 24h96M0 48h96M0 72h96' }],
  ['path', { class: 'pw-bold', d: 'M0 0h96v96h-96z' }],
  ...ORDER.slice(0, 6 + done / 10).map((cell): Shape => {
    const [cx, cy] = [(cell % 4) * 24 + 12, (cell >> 2) * 24 + 12]
    return BOARD[cell] === '1'
      ? ['circle', { cx, cy, r: 6.5, fill: '#f0a92e' }]
      : ['path', { class: 'pw-done', d: `M${cx} ${cy - 8}l8 8-8 8-8-8z` }]
  }),
]

export default defineGame({
  ...balanceSettings,
  name: 'balance',
  title: (language) => useBalanceName(language)('name'),
  icon: Scale,
  preview,
  load: () => import('./view.js'),
})
