import { installKeyTimer, summaryOf } from './key-to-paint.js'

const SAMPLES = 60

/** Runs in the page. */
async function timeSelection() {
  const press = (init) =>
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true }))
  press({ key: 'Escape' })
  await new Promise(requestAnimationFrame)
  return window.timeKey(
    () => press({ key: 'a', ctrlKey: true }),
    () => document.querySelectorAll('[aria-selected=true]').length === 81,
  )
}

export async function benchSelection(open) {
  const page = await open({ is: 'SudokuWidget', seed: 'bench' })
  await page.locator('[role=gridcell]').nth(40).focus()
  await page.evaluate(installKeyTimer)
  const times = []
  for (let sample = 0; sample < SAMPLES; sample++) times.push(await page.evaluate(timeSelection))
  console.log(
    '\nSelecting 81 cells, from the key press until its frame is painted on the main thread, in ms.',
  )
  console.log(`  ${summaryOf(times)}. Target: 16.7.`)
}
