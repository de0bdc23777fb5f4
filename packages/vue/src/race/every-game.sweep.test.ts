// Each short game in a race on a real server. The board is read from the page, solved, and won by taps.
import { GAMES } from '@puzzle-widgets/core/internal'
import { PuzzleRace } from '@puzzle-widgets/vue/race'
import { Card } from '../testing/card.js'
import { startRace, test } from '../testing/race-server.js'
import { expect } from '../testing/test.js'

const range = (length) => [...Array(length).keys()]
const numbersOf = (card, name) => card.cells.all().map((cell) => Number(cell.dataset[name]))
const pairsWith = (card, size, right, below) =>
  card
    .cellNames()
    .flatMap((name, cell) => [
      ...(right.test(name) ? [[cell, cell + 1]] : []),
      ...(below.test(name) ? [[cell, cell + size]] : []),
    ])

/** How to read each board from the page, and which cells to tap for its solution. */
const PLAYERS = {
  stars: {
    read: (card) => ({ regions: numbersOf(card, 'region') }),
    taps: (solution) => solution.flatMap((cell) => [cell, cell]),
  },
  path: {
    read: (card, size, values = card.values()) => ({
      waypoints: range(Math.max(...values)).map((index) => values.indexOf(index + 1)),
      walls: pairsWith(card, size, /wall:.*right/, /wall:.*down/),
    }),
    taps: (solution) => solution.slice(1),
  },
  balance: {
    read: (card, size) => ({
      cells: card.values(),
      same: pairsWith(card, size, /same as the cell on the right/, /same as the cell below/),
      differ: pairsWith(card, size, /unlike the cell on the right/, /unlike the cell below/),
    }),
    taps: (solution, { cells }) =>
      solution.flatMap((value, cell) => (cells[cell] ? [] : Array(value).fill(cell))),
  },
  rectangles: {
    read: (card) => ({
      clues: card.cells
        .all()
        .flatMap(({ dataset: { clue, value } }, cell) =>
          clue ? { cell, area: Number(value) || null, shape: clue === 'any' ? undefined : clue } : [],
        ),
    }),
    taps: (solution, { size }) =>
      solution.flatMap(([top, left, height, width]) => [
        top * size + left,
        (top + height - 1) * size + left + width - 1,
      ]),
  },
}

for (const [game, { read, taps }] of Object.entries(PLAYERS)) {
  test(`${game} is raced to a place, and the rival sees the progress`, async ({ host, server }) => {
    const props = { is: PuzzleRace, server: server.url, room: game, game, size: 6 }
    const other = host.newTab()
    await host.open({ ...props, userName: 'Ann' })
    await other.open({ ...props, userName: 'Bob', userId: 'bob' })
    const [ann, bob] = [host, other].map((tab) => new Card(tab.root()))
    await startRace(ann, bob)

    const puzzle = { size: 6, ...read(bob, 6) }
    const { status, solution } = GAMES.find(({ name }) => name === game).solve(puzzle)
    expect(status).toBe('unique')
    for (const cell of taps(solution, puzzle)) await bob.cell(cell).click()
    await bob.expectState('won')
    await expect(ann.root.locator('[data-progress="100"]')).toBePresent()
  })
}
