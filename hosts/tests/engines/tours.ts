// Each plays through the states of a widget, and stops in every one to have it looked at.
import { formatSudoku, generateSudoku } from '@puzzle-widgets/core'
import { positionNeeding } from '../../../playground/e2e/support/puzzles.js'
import { fillSudoku, readBoard, SLIDING, SUDOKU, takeHint, winSliding } from '../support/play.js'
import { cageFaults, linkFaults, regionFaults } from './drawings.js'
import type { Player } from './player.js'

export interface Stage {
  player: Player
  open(widget: { is: string } & Record<string, unknown>): Promise<void>
  /** Waits for the selector that marks a state, then checks and photographs it in each box. */
  inspect(state: string, selector: string, drawingFaults?: () => Promise<unknown>): Promise<void>
}

const TWO_BLANKS = '..34341221434321'
const NEARLY_SOLVED = '1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15'
const EMPTY_CELL = '[role=gridcell][data-value="0"]'
const KEYPAD = '[data-keypad]:popover-open'
const PANEL = '[role=dialog]'
const IN_FRONT = ['records', 'settings', 'help']
const MENU = `${PANEL} [data-action=settings]`

const cellAt = (row: number, column: number) => `[role=row]:nth-of-type(${row}) > :nth-child(${column})`

/** Runs in the page. */
const selectedCells = () =>
  [...document.querySelectorAll('[role=gridcell]')].flatMap((element, cell) =>
    element.matches('[aria-selected=true]') ? [cell] : [],
  )

/** Runs in the page: what a second copy of it starts with. A reload could outrun the write. */
async function savedBoard(): Promise<number[]> {
  const frame = document.body.appendChild(
    Object.assign(document.createElement('iframe'), { src: location.href }),
  )
  const cells = () => [...(frame.contentDocument?.querySelectorAll<HTMLElement>('[role=gridcell]') ?? [])]
  while (cells().length === 0) await new Promise((resolve) => setTimeout(resolve, 20))
  const tiles = cells().map((cell) => Number(cell.dataset.value))
  frame.remove()
  return tiles
}

async function visitPanels({ player, inspect }: Stage, marks: Record<string, string>): Promise<void> {
  await player.act('level')
  await inspect('levels', `${PANEL} [aria-pressed]`)
  await player.act('menu')
  await inspect('menu', MENU)
  await player.engine.press('Escape')
  for (const [action, mark] of Object.entries(marks)) {
    await player.act('menu', ...(IN_FRONT.includes(action) ? [] : ['more']), action)
    await inspect(action, `${PANEL}:not(.pw-menu) ${mark}`)
    await player.act('close')
  }
}

export const TOURS: Record<string, (stage: Stage) => Promise<void>> = {
  async 'a Sudoku and its panels'(stage) {
    const { player, open, inspect } = stage
    await open({ is: 'SudokuWidget', seed: 'engines', keypad: 'floating' })
    await player.click(EMPTY_CELL)
    await inspect('keypad', KEYPAD)
    await player.click(`${KEYPAD} [data-action=notes]`)
    for (const digit of [1, 5, 9]) await player.click(`[data-digit="${digit}"]`)
    await inspect('notes', '[data-notes="1 5 9"]')
    await player.engine.press('Escape')
    await takeHint(player, SUDOKU)
    await inspect('hint', '[data-hint]')
    await visitPanels(stage, {
      settings: '[role=switch]',
      opponent: '[aria-pressed]',
      records: '[data-action=backup]',
      practice: 'button.pw-button',
      share: 'textarea',
      import: 'textarea',
      print: 'select',
    })
    await player.act('new')
    await inspect('confirm', '[data-action=confirm]')
    await player.act('cancel')
  },

  async 'a Sudoku with a docked keypad, to the end'({ player, open, inspect }) {
    await open({ is: 'SudokuWidget', seed: 'engines', keypad: 'docked' })
    await inspect('docked', '[data-keypad=docked]')

    await open({ is: 'SudokuWidget', puzzle: TWO_BLANKS, keypad: 'docked', opponent: 'easy' })
    await player.click(EMPTY_CELL)
    await player.engine.press('3')
    await inspect('conflict', '[aria-invalid]')
    await player.act('undo')
    await fillSudoku(player)
    await inspect('won', `[data-state=won] ${PANEL} input`)
  },

  async 'cages, regions, a chain and the help'({ player, open, inspect }) {
    const killer = generateSudoku({ variant: 'killer', difficulty: 'medium', seed: 'engines' })
    await open({ is: 'SudokuWidget', puzzle: formatSudoku(killer), keypad: 'docked' })
    await inspect('cages', '[data-cage]', () => player.run(cageFaults, killer.cages ?? []))

    const from = await player.centreOf(cellAt(2, 2))
    const [corner, to] = [await player.centreOf(cellAt(2, 4)), await player.centreOf(cellAt(3, 4))]
    await player.engine.mouse(from, 'down', corner, to, 'up')
    await player.poll(() => player.run(selectedCells), 'dragged over').toEqual([10, 11, 12, 21])
    await player.engine.press('5')
    await inspect('several cells', `${cellAt(3, 4)}[data-notes="5"]`)
    await player.act('menu', 'help')
    await inspect('how to play', `${PANEL} [data-cage]`)
    await player.click(`${PANEL} [data-action=tour]`)
    await inspect('guided game', `${PANEL} [role=gridcell]`)

    const jigsaw = generateSudoku({ variant: 'jigsaw', seed: 'engines' })
    await open({ is: 'SudokuWidget', puzzle: formatSudoku(jigsaw) })
    await inspect('regions', '.pw-in-region', () => player.run(regionFaults, jigsaw.regions ?? []))

    await open({ is: 'SudokuWidget', puzzle: formatSudoku(positionNeeding('skyscraper').puzzle) })
    await takeHint(player, SUDOKU)
    await player.act('continue')
    await inspect('chain', '.pw-arrow', () => player.run(linkFaults))
    await player.act('walk')
    await player.waitForSelector('[data-action=walk-back]')
    await player.act('walk')
    await inspect('walked chain', '.pw-arrow[data-past]')
  },

  async 'a sliding puzzle, to the end'(stage) {
    const { player, open, inspect } = stage
    await open({ is: 'SlidingPuzzleWidget', puzzle: NEARLY_SOLVED })
    const [from, to] = [await player.centreOf('[data-value="13"]'), await player.centreOf(EMPTY_CELL)]
    await player.engine.mouse(from, 'down', { ...from, x: (from.x + to.x) / 2 }, to, 'up')
    await inspect('dragged', '[data-moves="1"]')
    await player.engine.press('ArrowLeft')
    await player.waitForSelector('[data-moves="2"]')
    await visitPanels(stage, { settings: '[role=switch]', share: 'button.pw-menu-item' })
    await player.act('level', 'custom')
    await inspect('custom', `${PANEL} textarea`)
    await player.act('close')
    if (!(await player.run(() => !!document.querySelector('[data-action=pause]')))) await player.act('menu')
    await player.act('pause')
    await inspect('paused', `[data-state=paused] ${PANEL}`)
    await player.click(`${PANEL} [data-action=resume]`)
    await winSliding(player)
    await inspect('won', `[data-state=won] ${PANEL} input`)
    await player.act('replay')
    await inspect('replay', '[data-action=previous]')
  },

  async 'a game that is saved, and the other cards'({ player, open, inspect }) {
    await open({ is: 'SudokuSolver', puzzle: TWO_BLANKS })
    await player.waitForSelector('[data-action=next]:not([aria-disabled], :disabled)')
    await player.act('next')
    await inspect('solver', '[data-hint]')

    const saved = { is: 'SlidingPuzzleWidget', size: { rows: 3, cols: 5 }, isSaved: true }
    await open(saved)
    await player.click('[role=row]:has([data-value="0"]) > :not([data-value="0"])')
    await player.waitForSelector('[data-state=playing]')
    const board = await readBoard(player, SLIDING)
    await player.poll(() => player.run(savedBoard)).toEqual(board.flat())
    await open(saved)
    await inspect('resumed', '[data-state=playing]')

    await open({ is: 'PuzzleRecords' })
    await inspect('records card', '[data-action=backup]')
    await open({ is: 'PuzzleLauncher', game: 'sudoku' })
    await inspect('launcher', '[data-action=launch]')
    await open({ is: 'PuzzleHub' })
    await inspect('hub', '[data-action=archive]')
  },
}

export async function tourLargeCards({ player, open, inspect }: Stage): Promise<void> {
  await open({ is: 'PuzzleLauncher', game: 'sudoku', keypad: 'floating' })
  await player.act('launch')
  await player.click(EMPTY_CELL)
  await inspect('dialog', `dialog ${KEYPAD}`)

  await open({
    is: 'SudokuWidget',
    size: 16,
    seed: 'engines',
    keypad: 'floating',
    style: 'width: 400px; height: 300px',
  })
  await player.act('fullscreen')
  await player.waitForSelector('[data-fullscreen]:is(:fullscreen, :popover-open)')
  await player.click(EMPTY_CELL)
  await inspect('full screen', KEYPAD)
  await player.act('fullscreen')
  await player.waitForSelector('[data-puzzle]:not([data-fullscreen], :fullscreen)')
}
