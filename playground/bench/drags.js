import { pathGame } from '@puzzle-widgets/core'
import { installKeyTimer, summaryOf } from './key-to-paint.js'

const STROKES = 40
const GAMES = [
  { game: 'stars', size: 10 },
  { game: 'path', size: 8 },
  { game: 'rectangles', size: 10 },
]

/** Runs in the page. A stroke goes along a row, or for Path out along its solution and back, a cell to a frame. */
async function timeStroke(turn) {
  const board = document.querySelector('[role=grid]')
  const cells = [...board.querySelectorAll('[role=gridcell]')]
  const size = Math.sqrt(cells.length)
  const way = window.way ?? Array.from({ length: size }, (_, column) => (turn % size) * size + column)
  const send = (type, cell, { x, y, width } = cells[cell].getBoundingClientRect()) =>
    cells[cell].dispatchEvent(
      new PointerEvent(type, { bubbles: true, buttons: 1, clientX: x + width / 2, clientY: y + width / 2 }),
    )
  const times = []
  window.host.events.length = 0
  send('pointerdown', way[0])
  for (const cell of way.slice(1)) {
    const box = cells[cell].getBoundingClientRect()
    times.push(
      await window.timeKey(
        () => send('pointermove', cell, box),
        () => board.innerHTML,
      ),
    )
  }
  send('pointerup', way.at(-1))
  return times
}

export async function benchDrags(open) {
  console.log(
    '\nA drag on the largest board, from entering a cell until its frame is painted on the main thread, in ms.',
  )
  for (const { game, size } of GAMES) {
    const page = await open({ is: 'PuzzleGame', game, size, seed: 'bench' })
    await page.evaluate(installKeyTimer)
    if (game === 'path') {
      const out = pathGame.solve(pathGame.generate({ size, seed: 'bench' })).solution.slice(0, -1)
      await page.evaluate((way) => (window.way = way), [...out, ...out.toReversed().slice(1)])
    }
    const times = []
    for (let turn = 0; turn < STROKES && times.length < 350; turn++)
      times.push(...(await page.evaluate(timeStroke, turn)))
    console.log(`  ${game}: ${summaryOf(times)} over ${times.length} steps. Target: a p95 of 16.`)
    await page.close()
  }
}
