import { LayoutGrid } from 'lucide'
import { defineGame, type Shape } from '../../card/view.js'
import { slidingInfo } from './info.js'

/** From shuffled to solved. */
const BOARDS = ['413726580', '123746058', '123456780']

function preview(done: number): Shape[] {
  return [...BOARDS[Math.floor(done / 50)]].flatMap((tile, cell): Shape[] => {
    const [x, y] = [(cell % 3) * 33, Math.floor(cell / 3) * 33]
    const isHome = Number(tile) === cell + 1
    if (tile === '0') return []
    return [
      ['rect', { class: isHome ? 'pw-tinted' : 'pw-thin', x, y, width: 30, height: 30, rx: 4 }],
      ['text', { class: isHome ? 'pw-done' : 'pw-plain', x: x + 15, y: y + 15 }, tile],
    ]
  })
}

export default defineGame({ ...slidingInfo, icon: LayoutGrid, preview, load: () => import('./lazy-view.js') })
