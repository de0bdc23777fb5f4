const SAMPLES = 100
const [FEW, MANY] = [30, 30_000]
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

  window.player = {
    async playUntil(moves) {
      while (counter() < moves) {
        for (let batch = Math.min(500, moves - counter()); batch > 0; batch--) press()
        await nextTask()
      }
    },

    // The key is pressed as a frame begins, which leaves the wait for the display out of the figure.
    async timeMove() {
      await new Promise(requestAnimationFrame)
      const [before, start] = [counter(), performance.now()]
      press()
      await Promise.resolve()
      if (counter() !== before + 1) throw new Error('A move was not drawn in its own frame.')
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = resolve
        port2.postMessage(0)
      })
      return performance.now() - start
    },
  }
}

const quantile = (times, share) => [...times].sort((a, b) => a - b)[Math.floor(times.length * share)]

export async function benchMoves(open) {
  const games = []
  for (const moves of [FEW, MANY]) {
    const page = await open({ is: 'SlidingPuzzleWidget', size: 10, seed: 'bench' })
    await page.evaluate(installPlayer, LOOP)
    await page.evaluate((count) => window.player.playUntil(count), moves)
    games.push({ moves, page, times: [] })
  }
  // Taking turns puts both games under the same load.
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const { page, times } of games) times.push(await page.evaluate(() => window.player.timeMove()))
  }

  console.log('\nA 10×10 move, from the key press until its frame is painted on the main thread, in ms.')
  for (const { moves, times } of games) {
    const [median, high] = [0.5, 0.95].map((share) => quantile(times, share).toFixed(1))
    console.log(`  after ${moves} moves: median ${median}, p95 ${high}`)
  }
  const [few, many] = games.map(({ times }) => quantile(times, 0.5))
  console.log(`  ratio of the medians: ${(many / few).toFixed(2)}. Target: 1.`)
}
