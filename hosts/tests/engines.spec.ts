// Safari's engine and Firefox's. A picture of every state is left in test-results.
import { expect, test } from '@playwright/test'
import { writeFileSync } from 'node:fs'
import { startFirefox } from './engines/firefox.js'
import { layoutFaults, type Box } from './engines/geometry.js'
import { Player } from './engines/player.js'
import { SHORT_GAME_TOURS } from './engines/short-games.js'
import { tourLargeCards, TOURS, type Stage } from './engines/tours.js'
import { startWebKit } from './engines/webkit.js'
import { readBoard, SLIDING, SUDOKU, winBoth } from './support/play.js'
import { startStatic, type Server } from './support/servers.js'
import { installed } from './support/setup.js'

const ENGINES = { WebKit: startWebKit, Firefox: startFirefox }
/** A tour is played in the last, and stops in each state to try them all. */
const BOXES: Box[] = [
  { width: 380, height: 540 },
  { width: 705, height: 310 },
  { width: 220, height: 260 },
]

/** Runs in the page. Vue would undo a size that is set on the card itself. */
function setBox({ width, height }: Box): void {
  document.documentElement.style.cssText = `--box-width: ${width}px; --box-height: ${height}px`
}

function stageFor(player: Player, server: Server, boxes: Box[] = []): Stage {
  const playedIn = boxes[boxes.length - 1]
  const style = playedIn && {
    width: `var(--box-width, ${playedIn.width}px)`,
    height: `var(--box-height, ${playedIn.height}px)`,
  }
  let pictures = 0

  async function look(state: string, box?: Box, drawingFaults?: () => Promise<unknown>): Promise<void> {
    const name = box ? `${state} ${box.width}x${box.height}` : state
    if (box) await player.run(setBox, box)
    try {
      await player.poll(() => player.run(layoutFaults, box), name).toEqual([])
      if (drawingFaults) await player.poll(drawingFaults, name).toEqual([])
    } finally {
      writeFileSync(test.info().outputPath(`${++pictures}-${name}.png`), await player.engine.screenshot())
    }
  }

  return {
    player,
    async open(widget) {
      const given = JSON.stringify({ locale: 'en', style, ...widget })
      await player.engine.goto(`${server.url}?page=Box&widget=${encodeURIComponent(given)}`)
      await player.waitForSelector('[data-puzzle]:not([data-state=loading])')
    },
    async inspect(state, selector, drawingFaults) {
      await player.waitForSelector(selector)
      for (const box of playedIn ? boxes : [undefined]) await look(state, box, drawingFaults)
      expect(await player.evaluate('complaints')).toEqual([])
    },
  }
}

// The engines run side by side, and each takes its tests in one browser.
test.describe.configure({ mode: 'parallel' })

for (const [name, start] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    test.describe.configure({ mode: 'default' })

    let server: Server
    let player: Player

    test.beforeAll(async () => {
      server = await startStatic(installed('dashboards/dist'))
      player = new Player(await start())
      console.log(player.engine.version)
    })

    test.afterAll(async () => {
      server.stop()
      await player?.engine.close()
    })

    for (const [title, tour] of Object.entries({ ...TOURS, ...SHORT_GAME_TOURS }))
      test(title, () => tour(stageFor(player, server, BOXES)))

    test('a launcher and a full screen', () => tourLargeCards(stageFor(player, server)))

    test('both games can be won, with the floating keypad', async () => {
      await player.engine.goto(server.url)
      await winBoth(player)
    })

    for (const grid of ['GridStack', 'GridLayout', 'Sortable', 'Draggable']) {
      test(`a tile can be dragged in ${grid}`, async () => {
        await player.engine.goto(`${server.url}?page=${grid}`)
        await readBoard(player, SUDOKU)
        const from = await player.centreOf(`${SLIDING} [data-value="8"]`)
        const path = [4, 12, 30, 50].map((dx) => ({ ...from, x: from.x - dx }))
        await player.engine.mouse(from, 'down', ...path, 'up')
        await player.waitForSelector(`${SLIDING}[data-state=won]`)
      })
    }
  })
}
