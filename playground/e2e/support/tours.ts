// Walks through every state and panel of the widgets, for checks that must hold in all of them.
import { expect, test } from '@playwright/test'
import { boxOf, Card } from './card.js'
import { DRIVERS } from './games.js'
import type { Host } from './host.js'
import {
  BEYOND_PATTERNS,
  JIGSAW,
  KILLER,
  positionNeeding,
  RULE_OF_45,
  TWO_BLANKS,
  TWO_SLIDES,
  TWO_SOLUTIONS,
} from './puzzles.js'

type Inspect = (state: string) => Promise<void>
type Tour = (host: Host, inspect: Inspect) => Promise<void>

const BACKUP = '../packages/core/src/saves/fixtures/backup-v1.json'

async function openPanel(card: Card, action: string, title: string | RegExp): Promise<void> {
  await card.openMenuAt(action)
  await card.click(action)
  await expect(card.panel).toHaveAccessibleName(title)
}

/** Opens each of these panels that the card has, from its menu. It names no word, so that it suits any game. */
export async function visitPanels(card: Card, inspect: Inspect, actions: string[]): Promise<void> {
  for (const action of actions) {
    await card.openMenuAt(action)
    if ((await card.button(action).count()) > 0) {
      await card.click(action)
      await expect(card.root.locator('[role=dialog]:not(.pw-menu)')).toBeVisible()
      await inspect(action)
    }
    await card.click('close')
  }
}

/** The states that look different in each game. Those of the card alone are in the tours of a Sudoku. */
async function tourGame(name: string, host: Host, inspect: Inspect): Promise<void> {
  const card = await host.game(name, { seed: 'tour' })
  await inspect('a first visit')
  if ((await card.button('tour').count()) > 0) {
    await card.click('tour')
    await expect(card.panel.getByRole('gridcell').first()).toBeVisible()
    await inspect('the guided game')
    await card.click('close')
  }
  await card.click('level')
  await expect(card.panel).toBeVisible()
  await inspect('levels')
  await card.click('menu')
  await expect(card.button('settings')).toBeVisible()
  await inspect('menu')
  await card.click('more')
  await inspect('the rest of the menu')
  await card.click('close')
  await visitPanels(card, inspect, ['settings', 'share', 'help'])

  if ((await card.button('hint').count()) > 0) {
    // A hint either says something or makes a move.
    const seen = async () => [await card.status.textContent(), await card.cellNames()]
    const [before, { width, height }] = [await seen(), await boxOf(card.root)]
    await card.click('hint')
    await expect.poll(seen).not.toEqual(before)
    if (await card.button('continue').isVisible()) await card.click('continue')
    expect(await boxOf(card.root), 'the card under a hint').toMatchObject({ width, height })
    await inspect('a hint')
  }

  const { puzzle, moves } = DRIVERS[name]
  await host.game(name, { puzzle })
  await moves[0](card)
  await card.expectState('playing')
  await inspect('in play')
  await moves[1](card)
  await expect(card.panel.getByRole('textbox')).toBeVisible()
  await inspect('won')
  await card.click('replay', 'next')
  await inspect('a replay')
}

export const GAME_TOURS: Record<string, Tour> = Object.fromEntries(
  Object.keys(DRIVERS).map((name) => [
    `the card of ${name}`,
    (host, inspect) => tourGame(name, host, inspect),
  ]),
)

export const TOURS: Record<string, Tour> = {
  ...GAME_TOURS,

  async 'a Sudoku in play'(host, inspect) {
    const card = await host.sudoku({ puzzle: TWO_BLANKS, maxMistakes: 2, opponent: 'easy' })
    await card.enter({ cell: 0, digit: 3 })
    await card.note({ cell: 1, digit: 2 })
    await card.cell(1).click()
    await inspect('a conflict, a note and the keypad')
    await card.press('Escape')
    await card.click('hint')
    await expect(card.button('rewind')).toBeVisible()
    await inspect('a hint at a mistake')
    await card.click('continue', 'hint', 'continue')
    await inspect('a drawn hint')
    if ((await card.button('pause').count()) === 0) await card.click('menu')
    await card.click('pause')
    await inspect('paused')
    await card.click('resume', 'new')
    await inspect('asked to confirm')
    await card.click('cancel')
    await card.enter({ cell: 0, digit: 4 })
    await expect(card.panel).toHaveAccessibleName('Game over')
    await inspect('lost')
    await card.click('restart')
    await card.win()
    await expect(card.panel.getByLabel('Your name')).toBeVisible()
    await inspect('won')
  },

  async 'a Sudoku with every setting'(host, inspect) {
    const card = await host.sudoku({ puzzle: '...4.4.22143432.' })
    await card.click('tour')
    await card.panel.getByRole('gridcell').nth(2).press('1')
    await inspect('a slip in the guided game')
    await card.click('close', 'menu', 'settings')
    for (const name of ['Centre notes', 'Automatic notes', 'Cell colours', 'labels', 'Hide the clock'])
      await card.panel.getByRole('switch', { name }).click()
    await card.click('close')
    await expect(card.button('color')).toBeVisible()
    await card.pressAt(0, 'm', '1', 'o', '1', 'ArrowRight', '2', 'ArrowRight', '3', 'ArrowRight', '4')
    await card.pressAt(4, '5', 'ArrowRight', '6', 'Shift+ArrowUp', 'Enter')
    await expect(card.keypad.locator('[data-swatch]')).toHaveCount(6)
    await inspect('labels, colours, centre notes and several cells')
    await card.press('o', 'Escape', 'Escape')
    await card.toggleSetting('Pick the digit first')
    await card.key(1).click()
    await card.cell(0).click()
    await expect(card.button('finish')).toBeVisible()
    await inspect('digit first, and the offer to finish')
  },

  async 'the panels of a Sudoku'(host, inspect) {
    const card = await host.sudoku({ size: 6, seed: 'tour', keypad: 'docked' })
    await card.click('level')
    await expect(card.panel).toBeVisible()
    await inspect('levels')
    await card.click('menu')
    await inspect('menu')
    await card.click('close')
    for (const [action, title] of Object.entries({
      opponent: 'Race a bot',
      records: 'Records',
      practice: /Practise/,
      print: 'Print',
      import: /Open/,
    })) {
      await openPanel(card, action, title)
      await inspect(action)
    }
    await card.panel.getByRole('textbox').fill('123')
    await card.click('read')
    await expect(card.alert).toBeVisible()
    await inspect('a failed import')
    await card.panel.getByRole('textbox').fill(`${TWO_BLANKS}\n${TWO_SOLUTIONS}`)
    await card.click('read')
    await expect(card.panel).toContainText('One solution')
    await inspect('a collection')
    await card.click('back')
    await card.panel.getByRole('textbox').fill(`No two equal digits touch at a corner\n${TWO_BLANKS}`)
    await card.click('read')
    await expect(card.panel.getByRole('note')).toContainText('at a corner')
    await inspect('a remark that was passed over')
    await card.click('menu', 'more', 'reveal')
    await card.expectState('revealed')
    await inspect('revealed')
    await host.setProps({ keypad: 'sideways' })
    await expect(card.alert).toContainText('sideways')
    await inspect('a wrong prop')
  },

  async 'learning a technique'(host, inspect) {
    const card = await host.sudoku({ puzzle: positionNeeding('skyscraper').puzzle, seed: 'tour' })
    await card.click('hint')
    await expect(card.status).toContainText('Look at')
    await inspect('where to look')
    await card.click('continue')
    await inspect('a drawn chain')
    if (await card.button('read-on').isVisible()) {
      await card.click('read-on')
      await inspect('an unfolded message')
      await card.click('read-on')
    }
    await card.click('walk', 'walk')
    await inspect('a walked chain')

    await openPanel(card, 'practice', /Practise/)
    await card.choose('Almost locked sets')
    await expect(card.status).toContainText('find the move')
    await inspect('practice')
    await card.click('hint', 'continue')
    await inspect('drawn sets')
    await card.click('continue')
    await expect(card.status).toContainText('that is the move')
    await inspect('a judged move')

    const solver = await host.solver({ puzzle: BEYOND_PATTERNS })
    await expect(solver.status).toHaveText(/beyond pattern techniques\.$/)
    await inspect('a puzzle beyond patterns')
  },

  async 'a killer and a jigsaw'(host, inspect) {
    const card = await host.sudoku({ puzzle: RULE_OF_45 })
    await card.click('hint', 'continue')
    await expect(card.status).toContainText('Rule of 45')
    await inspect('the rule of 45')
    await card.click('menu', 'more', 'fill-notes')
    await card.pressAt(7, 'Escape')
    await expect(card.root.locator('[data-sums]')).toContainText('Ways to make 10')
    await inspect('notes, and the combinations of a cage')
    await card.enter({ cell: 1, digit: 6 })
    await expect(card.status).toContainText('no longer')
    await inspect('a sum out of reach')
    await card.click('level')
    await expect(card.panel).toContainText('dashed cage')
    await inspect('the levels of a killer')
    await openPanel(card, 'help', 'How to play')
    await inspect('the help for a killer')
    await openPanel(card, 'import', /Open/)
    await card.panel.getByRole('textbox').fill(KILLER)
    await card.click('read')
    await expect(card.panel.locator('[data-cage]')).toHaveCount(4)
    await inspect('the preview of a killer')

    await host.sudoku({ puzzle: JIGSAW })
    await card.enter({ cell: 5, digit: 3 })
    await expect(card.status).toContainText('region')
    await inspect('a repeat in a region')
    await openPanel(card, 'help', 'How to play')
    await inspect('the help for a jigsaw')
  },

  async 'drawing a killer and a jigsaw'(host, inspect) {
    const solver = await host.solver({ variant: 'killer' })
    await solver.pressAt(0, 'Shift+ArrowRight', '1', '2', 'Shift+ArrowDown', '1')
    await inspect('cells that wait for their sum')
    await solver.press('9')
    await expect(solver.status).toContainText('but not 19')
    await inspect('a sum that cannot be made')
    await host.setProps({ variant: 'jigsaw', size: 4 })
    await solver.pressAt(0, 'Shift+End', 'Shift+ArrowDown', 'ArrowDown', '2')
    await expect(solver.status).toContainText('has 5')
    await inspect('regions half painted')
    await host.setProps({ puzzle: JIGSAW })
    await expect(solver.status).toContainText('One solution')
    await solver.root.getByRole('combobox', { name: 'Rules' }).selectOption('killer')
    await solver.click('solve', 'next')
    await inspect('every tool, and a step')
    await solver.click('menu')
    await inspect('the solver’s menu')
    for (const action of ['share', 'print']) {
      await solver.click(action)
      await inspect(action)
      await solver.click('menu')
    }

    const card = await host.sudoku({ puzzle: TWO_BLANKS })
    await card.click('menu', 'more', 'import', 'draw')
    await expect(card.panel.getByRole('gridcell')).toHaveCount(81)
    await card.press('Shift+ArrowRight', '7')
    await inspect('the solver over a game')
  },

  async 'a sliding puzzle’s own boards'(host, inspect) {
    const card = await host.sliding({ puzzle: TWO_SLIDES })
    await card.click('level', 'custom')
    await card.panel.getByRole('textbox').first().fill('1,2,3,4,5,6,8,7')
    await card.click('start')
    await expect(card.button('swap')).toBeVisible()
    await inspect('an unsolvable board')
    await card.click('close')
    await host.setProps({ image: '/hills.svg', puzzle: '1 2 3/4 0 5/7 8 6' })
    await expect(card.button('preview')).toBeVisible()
    await inspect('a picture')
    await host.setProps({ puzzle: '1 2 3/4 5 6/8 7 0' })
    await expect(card.button('swap')).toBeVisible()
    await inspect('an unsolvable prop')
  },

  async 'the solver and the records'(host, inspect) {
    const solver = await host.solver({ puzzle: TWO_BLANKS })
    await solver.click('next')
    await inspect('a step of the solver')
    await host.setProps({ puzzle: TWO_SOLUTIONS })
    await expect(solver.status).toContainText('solutions')
    await inspect('several solutions')
    await solver.click('menu')
    await solver.choose('Clear the board')
    await inspect('a cleared solver')

    await host.open({ is: 'PuzzleRecords' })
    const records = new Card(host.root())
    await records.root.locator('input[type=file]').setInputFiles(BACKUP)
    await records.root.getByRole('combobox').selectOption({ index: 1 })
    await expect(records.root.getByRole('list', { name: 'Leaderboard' })).toBeVisible()
    await records.click('clear')
    await inspect('records')

    const rows = [...Array(30).keys()].map((id) => ({
      id,
      name: `Player ${id} `.repeat(4),
      score: 61_000 + id,
    }))
    await host.open({ is: 'PuzzleLeaderboard', rows, userId: 2 })
    await inspect('a leaderboard')
  },
}

/** Each walk through a tour costs seconds, so a check that needs no page of its own should join another's. */
export function walk(tour: Tour, host: Host, inspect: Inspect): Promise<void> {
  host.keepsPage = true
  return tour(host, (state) => test.step(state, () => inspect(state)))
}

/** The default run takes these, and the sweeps take the rest. */
export const SAMPLED_TOURS = ['a Sudoku in play', 'the panels of a Sudoku']
