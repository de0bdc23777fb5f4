import { Grid3x3 } from 'lucide'
import { defineGame, type Shape } from '../../card/view.js'
import { sudokuInfo } from './info.js'

const DIGITS = [...'3142241342311324']
const GIVENS = [0, 3, 6, 9, 12, 15]
const ENTRIES = [1, 5, 4, 2, 7, 8, 13, 10, 14, 11]

function preview(done: number): Shape[] {
  const digit = (cell: number, className: string): Shape => [
    'text',
    { class: className, x: 12 + (cell % 4) * 24, y: 12 + Math.floor(cell / 4) * 24 },
    DIGITS[cell],
  ]
  return [
    ['path', { class: 'pw-thin', d: 'M24 0v96M72 0v96M0 24h96M0 72h96' }],
    ['path', { class: 'pw-bold', d: 'M48 0v96M0 48h96' }],
    ['rect', { class: 'pw-bold', width: 96, height: 96, rx: 4 }],
    ...GIVENS.map((cell) => digit(cell, 'pw-plain')),
    ...ENTRIES.slice(0, (ENTRIES.length * done) / 100).map((cell) => digit(cell, 'pw-done')),
  ]
}

export default defineGame({ ...sudokuInfo, icon: Grid3x3, preview, load: () => import('./lazy-view.js') })
