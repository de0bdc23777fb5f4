import { installKeyTimer, summaryOf } from './key-to-paint.js'

const SAMPLES = 100

/** Runs in the page. Each turn takes the next empty cell and the next digit, so most entries clash, and shake. */
async function timeEntry(turn) {
  const open = document.querySelectorAll('[role=gridcell]:not([data-given])')
  // The last stays empty, so that the game cannot end.
  const cell = open[turn % (open.length - 1)]
  const next = (turn % 9) + 1
  const digit = String(next === Number(cell.dataset.value) ? (next % 9) + 1 : next)
  window.host.events.length = 0
  cell.focus()
  await new Promise(requestAnimationFrame)
  return window.timeKey(
    () =>
      cell.dispatchEvent(new KeyboardEvent('keydown', { key: digit, code: `Digit${digit}`, bubbles: true })),
    () => cell.dataset.value,
  )
}

export async function benchEntry(open) {
  const page = await open({ is: 'SudokuWidget', seed: 'bench' })
  await page.evaluate(installKeyTimer)
  const times = []
  for (let turn = 0; turn < SAMPLES; turn++) times.push(await page.evaluate(timeEntry, turn))
  console.log(
    '\nA 9×9 Sudoku entry, from the key press until its frame is painted on the main thread, in ms.',
  )
  console.log(`  ${summaryOf(times)}. Target: a p95 of 16.`)
}
