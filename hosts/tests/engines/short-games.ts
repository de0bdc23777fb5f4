// The short games in each engine: their drawings, and a win by the engine's own mouse and keys.
import type { Stage } from './tours.js'

const PANEL = '[role=dialog]'

interface Plays {
  largest: number
  /** A small one, and its side. */
  puzzle: string
  cols: number
  /** How the pointer breaks a rule in it, and how it wins. Each list of cells is one click or drag. */
  breaks: number[][]
  wins: number[][]
  /** The keys that win it. */
  keys: string
}

const PLAYS: Record<string, Plays> = {
  stars: {
    largest: 10,
    puzzle: 'ABCC/ACCC/ADDC/ADDD',
    cols: 4,
    breaks: [[4, 7]],
    wins: [1, 1, 7, 7, 8, 8, 14, 14].map((cell) => [cell]),
    keys: 'ArrowRight s ArrowDown End s ArrowDown Home s ArrowDown End ArrowLeft s',
  },
  path: {
    largest: 8,
    puzzle: '1.2/.../3.4',
    cols: 3,
    breaks: [[0, 6]],
    wins: [[0, 2, 5, 3, 6, 8]],
    keys: 'ArrowRight ArrowRight ArrowDown ArrowLeft ArrowLeft ArrowDown ArrowRight ArrowRight',
  },
  balance: {
    largest: 8,
    puzzle: '..12/2112/1221/2121',
    cols: 4,
    breaks: [[1]],
    wins: [[0], [1], [1]],
    keys: '1 ArrowRight 2',
  },
  rectangles: {
    largest: 10,
    puzzle: '3w . ./. 6 ./. . .',
    cols: 3,
    breaks: [[0, 1]],
    wins: [
      [0, 2],
      [8, 3],
    ],
    keys: 'Enter End Enter ArrowDown Enter ArrowDown Home Enter',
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
  const { largest, puzzle, cols, breaks, wins, keys } = PLAYS[game]
  await open({ is: 'PuzzleGame', game, size: largest, difficulty: 'medium', seed: 'engines', store: false })
  await player.act('hint', 'continue')
  await inspect('hint', '[data-hint]')
  await player.act('menu', 'help')
  await inspect('how to play', `${PANEL} [role=img]`)
  await player.click(`${PANEL} [data-action=tour]`)
  await inspect('guided game', `${PANEL} [role=gridcell]`)

  await open({ is: 'PuzzleGame', game, puzzle, store: false, theme: 'dark' })
  await play(stage, breaks, cols)
  await inspect('a broken rule', '[aria-invalid]')
  await player.act('undo')
  await play(stage, wins, cols)
  await inspect('won', `[data-state=won] ${PANEL}`)

  await open({ is: 'PuzzleGame', game, puzzle, store: false })
  await player.run(() => document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus())
  for (const key of keys.split(' ')) await player.engine.press(key)
  await player.waitForSelector('[data-state=won]')
}

export const SHORT_GAME_TOURS = Object.fromEntries(
  Object.keys(PLAYS).map((game) => [game, (stage: Stage) => tour(game, stage)]),
)
