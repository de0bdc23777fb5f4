// The short games in each engine: their drawings, and a win by the engine's own mouse and keys.
import { DRIVERS } from '../../../playground/e2e/support/games.js'
import type { Stage } from './tours.js'

const PANEL = '[role=dialog]'

/** How the pointer breaks a rule in each game's small puzzle, and then wins it. A list of cells is one drag. */
const PLAYS: Record<string, { breaks: number[][]; wins: number[][] }> = {
  stars: { breaks: [[4, 7]], wins: [1, 1, 7, 7, 8, 8, 14, 14].map((cell) => [cell]) },
  path: { breaks: [[0, 6]], wins: [[0, 2, 5, 3, 6, 8]] },
  balance: { breaks: [[1]], wins: [[0], [1], [1]] },
  rectangles: {
    breaks: [[0, 1]],
    wins: [
      [0, 2],
      [8, 3],
    ],
  },
}

async function play({ player }: Stage, strokes: number[][], size: number): Promise<void> {
  for (const cells of strokes) {
    const points = []
    for (const cell of cells)
      points.push(
        await player.centreOf(
          `[role=row]:nth-of-type(${Math.floor(cell / size) + 1}) > :nth-child(${(cell % size) + 1})`,
        ),
      )
    await player.engine.mouse(points[0], 'down', ...points.slice(1), 'up')
  }
}

async function tour(game: string, stage: Stage): Promise<void> {
  const { player, open, inspect } = stage
  const { definition, puzzle } = DRIVERS[game]
  const largest = definition.settings.size?.offered.at(-1)
  await open({ is: 'PuzzleGame', game, size: largest, difficulty: 'medium', seed: 'engines', store: false })
  await player.act('hint', 'continue')
  await inspect('hint', '[data-hint]')
  await player.act('menu', 'help')
  await inspect('how to play', `${PANEL} [role=img]`)
  await player.click(`${PANEL} [data-action=tour]`)
  await inspect('guided game', `${PANEL} [role=gridcell]`)

  const { cols } = definition.category(definition.parsePuzzle(puzzle))
  await open({ is: 'PuzzleGame', game, puzzle, store: false, theme: 'dark' })
  await play(stage, PLAYS[game].breaks, cols)
  await inspect('a broken rule', '[aria-invalid]')
  await player.act('undo')
  await play(stage, PLAYS[game].wins, cols)
  await inspect('won', `[data-state=won] ${PANEL}`)

  await open({ is: 'PuzzleGame', game, puzzle, store: false })
  await player.run(() => document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus())
  for (const key of DRIVERS[game].keys.flat()) await player.engine.press(key)
  await player.waitForSelector('[data-state=won]')
}

export const SHORT_GAME_TOURS = Object.fromEntries(
  Object.keys(PLAYS).map((game) => [game, (stage: Stage) => tour(game, stage)]),
)
