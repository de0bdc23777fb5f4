import { beforeEach } from 'vitest'
import { Card } from '../testing/card.js'
import { freezeTime, runFor } from '../testing/clock.js'
import { SHORT_GAMES } from '../testing/games.js'
import { eventually, expect, test } from '../testing/test.js'

beforeEach(() => freezeTime())

for (const [name, openShort] of Object.entries(SHORT_GAMES)) {
  test(`${name}: a lock stops the clock, takes no key, and gives the game back whole`, async ({ host }) => {
    const { card, start, win } = await openShort(host)
    await start()
    await runFor(3000)
    const values = card.values()
    await host.setProps({ locked: '<b>Opens</b> at noon' })
    await expect(card.root).toHaveAttribute('data-locked')
    await expect(card.root).toContainText('<b>Opens</b> at noon')
    await expect(card.button('pause')).toHaveCount(0)
    await card.root.press('p', 'p', 'h', 'n', 'ArrowLeft', 'Control+z', '?')
    await host.setProps({ paused: false })
    await runFor(60_000)
    await host.reload()
    await runFor(60_000)

    await host.setProps({ locked: false })
    await card.expectState('playing')
    await card.expectValues(values)
    await win()
    await eventually(() => expect(host.events('end')).toMatchObject([{ elapsed: 3000, hints: 0 }]))
  })

  test(`${name}: without the feature \`new\`, nothing leads to another puzzle`, async ({ host }) => {
    const { card, start, win } = await openShort(host, { features: { new: false } })
    const seen = card.actions()
    await card.click('menu')
    await expect(card.button('restart')).toHaveCount(1)
    seen.push(...card.actions())
    await card.click('close')
    await start()
    await win()
    await expect(card.button('replay')).toHaveCount(1)
    seen.push(...card.actions())
    await card.panel.press('n')
    await card.expectState('won')
    const ways = ['new', 'level', 'again', 'daily', 'archive', 'practice', 'import', 'custom']
    expect(seen.filter((action) => ways.includes(action))).toEqual([])
  })
}

test.for(['PuzzleGame', 'PuzzleHub', 'PuzzleLauncher', 'PuzzleRecords', 'PuzzleLeaderboard', 'SudokuSolver'])(
  'the app’s lock closes %s, unless its own prop is false',
  async (is, { host }) => {
    host.defaults.locked = true
    await host.open({ is })
    await expect(host.root()).toHaveAttribute('data-locked')
    await expect(host.root()).toContainText('Closed for now')
    await host.setProps({ locked: false })
    await expect(host.page.locator('[data-locked]')).toHaveCount(0)
  },
)

test('the app’s `choices` reach each game as far as it has them, and a card’s own come first', async ({
  host,
}) => {
  host.defaults.choices = { difficulty: ['medium'], size: [3, 6], sudoku: { variant: ['latin'] } }
  await host.open(
    { is: 'SudokuWidget' },
    { is: 'SlidingPuzzleWidget' },
    { is: 'SudokuWidget', choices: { size: [9] } },
  )
  await expect(host.page.locator('[data-action=level]')).toHaveText([
    'Medium · 6×6 · Latin',
    '3×3',
    'Medium · Latin',
  ])

  host.defaults.choices = { difficulty: ['beginner'], sliding: { size: [5] } }
  await host.open({ is: 'PuzzleHub' })
  for (const [game, level] of [
    ['sudoku', 'Daily · Beginner · 6×6'],
    ['sliding', 'Daily · 5×5'],
  ]) {
    await host.root().locator(`[data-game=${game}]`).click()
    await expect(host.page.locator('dialog .pw-level')).toHaveText(level)
    await new Card(host.root()).click('dismiss')
  }

  host.defaults.choices = { difficulty: ['esay'] }
  await expect(new Card(host.root()).alert.nth(0)).toContainText('choices.difficulty cannot be "esay"')
})
