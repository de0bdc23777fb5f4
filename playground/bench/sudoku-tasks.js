import { availableDifficulties } from '@puzzle-widgets/core'

const GAMES = 3
const CASES = [
  ...availableDifficulties({ size: 9 }).map((difficulty) => ({ size: 9, difficulty })),
  { size: 16, difficulty: 'easy' },
  { size: 16, difficulty: availableDifficulties({ size: 16 }).at(-1) },
]

/** Runs in the page: presses a button, and returns once the result has been drawn. */
async function pressAndWait([action, doneSelector]) {
  document.querySelector(`[data-action=${action}]`).click()
  do await new Promise(requestAnimationFrame)
  while (!document.querySelector(doneSelector))
  await new Promise(requestAnimationFrame)
}

/**
 * The longest task on the page's main thread, by the clock and in CPU time, which other load on the
 * machine disturbs less. It takes a trace, since the Long Tasks API says nothing below 50 ms.
 */
async function longestTask(page, ...press) {
  const browser = page.context().browser()
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  })
  await page.evaluate(pressAndWait, press)
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame')
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid,
  )
  return ['dur', 'tdur'].map((field) => Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000)
}

const worstOf = (samples) => [0, 1].map((index) => Math.max(...samples.map((pair) => pair[index])))
const describe = ([wall, cpu]) => `${wall.toFixed(0)} (${cpu.toFixed(0)})`

export async function benchTasks(open) {
  const rows = {}
  for (const props of CASES) {
    const page = await open({ is: 'SudokuWidget', seed: 'bench', ...props })
    const [games, hints] = [[], []]
    for (let game = 0; game < GAMES; game++) {
      games.push(await longestTask(page, 'new', '[data-state=ready]'))
      hints.push(await longestTask(page, 'hint', '[data-hint]'))
    }
    rows[`${props.size}×${props.size} ${props.difficulty}`] = {
      'new game': describe(worstOf(games)),
      hint: describe(worstOf(hints)),
    }
    await page.close()
  }
  console.log(`\nLongest main-thread task in ${GAMES} games: ms (of which CPU). Target: at most 50.`)
  console.table(rows)
}
