import { installKeyTimer, quantile, summaryOf } from './key-to-paint.js'

const SAMPLES = 100
/** With the focus on the board, each move also takes the focus to the new gap. */
const GAMES = [{ moves: 30 }, { moves: 30_000 }, { moves: 30, hasFocus: true }]
/** The gap walks a square, so no move is blocked once it is off the edges. */
const LOOP = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']

/** Runs in the page. */
function installPlayer(loop) {
  const board = document.querySelector('[role=grid]')
  const counter = () => Number(document.querySelector('[data-moves]').dataset.moves)
  const nextTask = () => new Promise((resolve) => setTimeout(resolve))
  let turn = 0
  const press = () => {
    window.host.events.length = 0
    board.dispatchEvent(new KeyboardEvent('keydown', { key: loop[turn++ % loop.length], bubbles: true }))
  }

  const answerOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))

  window.player = {
    async playUntil(moves) {
      while (counter() < moves) {
        for (let batch = Math.min(500, moves - counter()); batch > 0; batch--) press()
        await nextTask()
      }
      // These came far faster than any player's, so we let the store catch up with them.
      const database = await answerOf(indexedDB.open('puzzle-widgets'))
      const stored = () => answerOf(database.transaction('entries').objectStore('entries').count())
      while ((await stored()) < moves) await nextTask()
      database.close()
    },

    timeMove: () => window.timeKey(press, counter),
  }
}

export async function benchMoves(open) {
  const games = []
  for (const { moves, hasFocus } of GAMES) {
    const page = await open({ is: 'SlidingPuzzleWidget', size: 10, seed: 'bench' })
    await page.evaluate(installKeyTimer)
    if (hasFocus) await page.locator('[role=gridcell][data-value="0"]').focus()
    await page.evaluate(installPlayer, LOOP)
    await page.evaluate((count) => window.player.playUntil(count), moves)
    games.push({ moves, hasFocus, page, times: [] })
  }
  // Taking turns puts all games under the same load.
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const { page, times } of games) times.push(await page.evaluate(() => window.player.timeMove()))
  }

  console.log('\nA 10×10 move, from the key press until its frame is painted on the main thread, in ms.')
  for (const { moves, hasFocus, times } of games) {
    console.log(
      `  after ${moves} moves${hasFocus ? ', with the focus' : ''}: ${summaryOf(times)}. Target: a p95 of 16.`,
    )
  }
  const [few, many] = games.map(({ times }) => quantile(times, 0.5))
  console.log(`  ratio of the first two medians: ${(many / few).toFixed(2)}. Target: 1.`)
}
