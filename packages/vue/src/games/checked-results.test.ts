// What the cards give to `submit`, `checkResult` has to take. Here time passes only between a player's gestures.
import {
  checkResult,
  dailyPuzzle,
  pathGame,
  rectanglesGame,
  solveSudoku,
  sudokuGame,
} from '@puzzle-widgets/core'
import { describe, onTestFinished } from 'vitest'
import { Card } from '../testing/card.js'
import { freezeTime, runFor } from '../testing/clock.js'
import { LISTED_GAMES, openGame } from '../testing/every-game.js'
import { CLASSIC } from '../testing/puzzles.js'
import { eventually, expect, test, testInSweep } from '../testing/test.js'

/** Makes each press and click take as long as a very quick player's. */
function playQuickly(milliseconds = 60) {
  freezeTime()
  const listening = new AbortController()
  const pass = () => setTimeout.clock.jump(milliseconds)
  for (const type of ['keydown', 'pointerdown'])
    window.addEventListener(type, pass, { capture: true, signal: listening.signal })
  onTestFinished(() => listening.abort())
}

async function expectTaken(host, expected, options?) {
  const [ending] = await eventually(() => (expect(host.events('end')).toHaveLength(1), host.events('end')))
  const { id, game, outcome, difficulty, daily, elapsed, moves, hints, mistakes, assisted } = ending
  const checked = checkResult(JSON.parse(JSON.stringify(ending)), options)
  expect(checked).toMatchObject({
    id,
    game,
    outcome,
    difficulty,
    daily,
    elapsed,
    moves,
    hints,
    mistakes,
    assisted,
  })
  expect(checked).toMatchObject(expected)
}

describe.each(LISTED_GAMES)('the ending of $entry.name', (game) => {
  const { name } = game.entry
  const smallest = { is: 'PuzzleGame', game: name, size: game.entry.settings.size.offered[0] }

  test('passes when won by pointer, as the host’s own daily puzzle', async ({ host }) => {
    playQuickly()
    await (await openGame(host, game, { daily: true })).win()
    await expectTaken(host, { outcome: 'won', daily: '2030-01-15' }, { puzzle: game.driver.puzzle })
  })

  testInSweep('passes when won by keys', async ({ host }) => {
    playQuickly()
    const { card } = await openGame(host, game)
    await card.focusBoard()
    await card.press(...game.driver.keys.flat())
    await expectTaken(host, { outcome: 'won', assisted: false })
  })

  testInSweep('passes when a daily puzzle is won by hints alone', async ({ host }) => {
    playQuickly(15)
    await host.open({ ...smallest, daily: true })
    const card = new Card(host.root())
    while (host.root().element.dataset.state !== 'won') await card.click('hint')
    await expectTaken(host, { outcome: 'won', assisted: true }, { date: '2030-01-15' })
  })

  testInSweep('passes when the solution is shown at once', async ({ host }) => {
    await host.open(smallest)
    const card = new Card(host.root())
    await card.click('menu', 'more', 'reveal')
    if (card.actions().includes('confirm')) await card.click('confirm')
    await expectTaken(host, { outcome: 'revealed', elapsed: 0 })
  })
})

describe('the ending of a Sudoku', () => {
  test('passes when "Finish" has filled the last cells in no time', async ({ host }) => {
    playQuickly(50)
    const sudoku = await host.sudoku({ size: 6, daily: true })
    for (const answer of sudoku.answers())
      if (!sudoku.actions().includes('finish')) await sudoku.enter(answer)
    await sudoku.click('finish')
    await expectTaken(host, { outcome: 'won', assisted: false })
    const { log } = host.events('end')[0]
    expect(log.at(-3).at).toBe(log.at(-1).at)
  })

  test('passes when "All singles" has won it before the clock could move', async ({ host }) => {
    freezeTime()
    const sudoku = await host.sudoku({ difficulty: 'beginner' })
    await sudoku.click('hint', 'singles')
    await expectTaken(host, { outcome: 'won', elapsed: 0, hints: 1 })
  })

  test.for(['solution', 'conflicts', 'off'])('passes when lost with check="%s"', async (check, { host }) => {
    const sudoku = await host.sudoku({ puzzle: CLASSIC, check, maxMistakes: 3 })
    const [{ cell, digit: right }] = sudoku.answers()
    for (const digit of [1, 2, 3, 4, 5, 6, 7, 8, 9])
      if (digit !== right && host.root().element.dataset.state !== 'lost') await sudoku.enter({ cell, digit })
    await expectTaken(host, { outcome: 'lost', mistakes: 3 })
  })

  testInSweep('passes with notes in several cells, a mistake, undo and a reload', async ({ host }) => {
    playQuickly()
    const sudoku = await host.sudoku({ size: 6, variant: 'killer', check: 'solution', seed: 1 })
    const { solution } = solveSudoku(sudokuGame.generate({ size: 6, variant: 'killer', seed: 1 }))
    const [first, ...rest] = sudoku
      .cellsMatching('[data-value="0"]')
      .map((cell) => ({ cell, digit: solution[cell] }))
    await sudoku.pressAt(first.cell, 'Shift+ArrowRight', 'Shift+ArrowDown', 'Shift+1')
    await sudoku.enter({ ...first, digit: (first.digit % 6) + 1 })
    await sudoku.click('undo', 'redo')
    await host.reload()
    await runFor(1000)
    await sudoku.enter(first, ...rest)
    await expectTaken(host, { outcome: 'won', variant: 'killer', mistakes: 1 })
    expect(host.events('end')[0].log[0].move.type).toBe('note-cells')
  })

  testInSweep('passes after practice', async ({ host }) => {
    playQuickly()
    const sudoku = await host.sudoku({ puzzle: CLASSIC, seed: 'practice' })
    await sudoku.click('menu', 'more', 'practice')
    await sudoku.choose('Naked pair')
    await expect(sudoku.status).toContainText('find the move')
    await sudoku.win()
    await expectTaken(host, { outcome: 'won', assisted: true, difficulty: 'hard' })
  })

  testInSweep('passes for a puzzle with several solutions, which has no level', async ({ host }) => {
    playQuickly()
    await (await host.sudoku({ puzzle: '1...............' })).win()
    await expectTaken(host, { outcome: 'won', difficulty: undefined })
  })
})

describe('the ending of a game with drags', () => {
  /** Each cell is a hundred pixels wide, and the pointer crosses one in a frame. */
  async function drag(card, size, cells) {
    const centreOf = (cell) => ({
      clientX: (cell % size) * 100 + 50,
      clientY: Math.floor(cell / size) * 100 + 50,
    })
    card.board.element.getBoundingClientRect = () => new DOMRect(0, 0, size * 100, size * 100)
    for (const [index, cell] of [...cells, cells.at(-1)].entries()) {
      const type = index === 0 ? 'pointerdown' : index < cells.length ? 'pointermove' : 'pointerup'
      card
        .cell(cell)
        .element.dispatchEvent(new PointerEvent(type, { bubbles: true, buttons: 1, ...centreOf(cell) }))
      await runFor(16)
    }
  }

  async function openDaily(host, definition, size) {
    freezeTime()
    await host.open({ is: 'PuzzleGame', game: definition.name, size, daily: true })
    const puzzle = dailyPuzzle(definition, '2030-01-15', { size })
    return [new Card(host.root()), definition.solve(puzzle).solution]
  }

  test('passes when a path is drawn in one stroke', async ({ host }) => {
    const [card, line] = await openDaily(host, pathGame, 5)
    await drag(card, 5, line)
    await expectTaken(host, { outcome: 'won', moves: 24 })
  })

  test('passes when each rectangle is a flick', async ({ host }) => {
    const [card, boxes] = await openDaily(host, rectanglesGame, 6)
    for (const [row, col, rows, cols] of boxes) {
      await drag(card, 6, [row * 6 + col, (row + rows - 1) * 6 + col + cols - 1])
      await runFor(16)
    }
    await expectTaken(host, { outcome: 'won', moves: boxes.length })
  })
})

test('the ending of a sliding puzzle passes when one press slides a whole row', async ({ host }) => {
  freezeTime()
  await (await host.sliding({ puzzle: '1 2 3/4 5 6/0 7 8' })).cell(8).click()
  await expectTaken(host, { outcome: 'won', moves: 2, elapsed: 0 })
})
