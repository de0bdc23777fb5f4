// Nothing is cut off in a card of 260 px, in any language. The walk names no word, so that it suits them all.
import { readdirSync } from 'node:fs'
import { Card } from './support/card.js'
import { clippedWords, cutOff, giveBox } from './support/fit.js'
import { KILLER, positionNeeding, TWO_BLANKS, TWO_SLIDES } from './support/puzzles.js'
import { expect, test } from './support/test.js'

const LOCALES = readdirSync('../packages/vue/src/locales').map((file) => file.replace('.ts', ''))
const BACKUP = '../packages/core/src/saves/fixtures/backup-v1.json'

test.use({ contextOptions: { reducedMotion: 'reduce' } })

async function visitPanels(card, inspect, actions) {
  await card.click('level')
  await expect(card.panel).toBeVisible()
  await inspect('levels')
  await card.click('menu')
  await inspect('menu')
  for (const action of actions) {
    await card.click(action)
    await expect(card.root.locator('[role=dialog]:not(.pw-menu)')).toBeVisible()
    await inspect(action)
    await card.click('menu')
  }
  await card.click('close')
}

for (const locale of LOCALES) {
  test(`${locale} fits 260 px`, async ({ host, page }) => {
    await giveBox(page, 'width: 260px')
    const inspect = async (state) => {
      expect.soft(await cutOff(host.root()), state).toEqual([])
      expect.soft(await clippedWords(host.root()), state).toEqual([])
    }

    const sudoku = await host.sudoku({ locale, seed: 'narrow', difficulty: 'beginner' })
    await inspect('a new Sudoku')
    const panels = ['settings', 'opponent', 'records', 'practice', 'import', 'share', 'print', 'help']
    await visitPanels(sudoku, inspect, panels)

    await host.sudoku({ locale, puzzle: positionNeeding('skyscraper').puzzle })
    await sudoku.click('hint', 'continue')
    await expect(sudoku.button('walk')).toBeVisible()
    await inspect('a hint')

    await host.sudoku({ locale, puzzle: KILLER })
    await inspect('a killer')

    await host.sudoku({ locale, puzzle: TWO_BLANKS, opponent: 'easy', maxMistakes: 3 })
    await sudoku.enter({ cell: 0, digit: 3 })
    await inspect('a conflict')
    await sudoku.click('new')
    await expect(sudoku.button('confirm')).toBeVisible()
    await inspect('asked to confirm')
    await sudoku.click('cancel', 'undo')
    await sudoku.win()
    await expect(sudoku.panel.getByRole('textbox')).toBeVisible()
    await inspect('a solved Sudoku')

    const sliding = await host.sliding({ locale, puzzle: TWO_SLIDES })
    await inspect('a sliding puzzle')
    await visitPanels(sliding, inspect, ['settings', 'share', 'help'])
    await sliding.win()
    await expect(sliding.button('replay')).toBeVisible()
    await inspect('a solved sliding puzzle')

    const solver = await host.solver({ locale, puzzle: TWO_BLANKS })
    await solver.click('next')
    await inspect('the solver')

    await host.open({ is: 'PuzzleRecords', locale })
    await host.root().locator('input[type=file]').setInputFiles(BACKUP)
    await expect(host.root().getByRole('combobox')).toBeVisible()
    await inspect('records')

    await host.open({ is: 'PuzzleLauncher', game: 'sliding', daily: true, locale })
    await inspect('a launcher')

    await host.open({ is: 'PuzzleRace', userName: 'Ann', locale })
    await new Card(host.root()).button('create').waitFor()
    await inspect('a race')
    await new Card(host.root()).click('create')
    await new Card(host.root()).button('ready').waitFor()
    await inspect('a lobby')

    await host.open({ is: 'TeamLeaderboard', userName: 'Ann', locale })
    await new Card(host.root()).button('daily').waitFor()
    await inspect('the team’s leaderboard')
  })
}
