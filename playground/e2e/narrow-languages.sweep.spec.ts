// Nothing is cut off in a card of 260 px, in any language. Each state is reached once, and shown in them all.
import { readdirSync } from 'node:fs'
import { Card } from './support/card.js'
import { giveBox, tryLanguages } from './support/fit.js'
import { KILLER, positionNeeding, TWO_BLANKS } from './support/puzzles.js'
import { expect, test } from './support/test.js'
import { GAME_TOURS, visitPanels, walk } from './support/tours.js'

const TRANSLATED = readdirSync('../packages/vue/src/messages/translations').map((file) =>
  file.replace('.ts', ''),
)
const BACKUP = '../packages/core/src/saves/fixtures/backup-v1.json'

test.use({ contextOptions: { reducedMotion: 'reduce' } })

const TOURS = {
  ...GAME_TOURS,

  async 'the other states of a Sudoku'(host, inspect) {
    const sudoku = await host.sudoku({ puzzle: positionNeeding('skyscraper').puzzle })
    await visitPanels(sudoku, inspect, ['opponent', 'records', 'practice', 'import', 'print'])
    await sudoku.click('hint', 'continue')
    await expect(sudoku.button('walk')).toBeVisible()
    await inspect('a chain')

    await host.sudoku({ puzzle: KILLER })
    await inspect('a killer')

    await host.sudoku({ puzzle: TWO_BLANKS, opponent: 'easy', maxMistakes: 3 })
    await sudoku.enter({ cell: 0, digit: 3 })
    await inspect('a conflict')
    await sudoku.click('new')
    await expect(sudoku.button('confirm')).toBeVisible()
    await inspect('asked to confirm')
    await sudoku.click('cancel', 'undo')
    await sudoku.win()
    await expect(sudoku.panel.getByRole('textbox')).toBeVisible()
    await inspect('won against a bot')

    await host.sudoku({ puzzle: TWO_BLANKS, opponent: 'hard', userId: 'second' })
    await sudoku.enter({ cell: 0, digit: 1 })
    await expect(sudoku.root.getByRole('progressbar').last()).toHaveAttribute('aria-valuenow', '100')
    await sudoku.win()
    await expect(sudoku.panel).toBeVisible()
    await inspect('beaten by a bot')
  },

  async 'the other cards'(host, inspect) {
    const card = new Card(host.root())
    await host.solver({ puzzle: TWO_BLANKS })
    await card.click('next')
    await inspect('the solver')

    await host.open({ is: 'PuzzleRecords' })
    await card.root.locator('input[type=file]').setInputFiles(BACKUP)
    await expect(card.root.getByRole('combobox')).toBeVisible()
    await inspect('records')

    await host.open({ is: 'PuzzleLauncher', game: 'sliding', daily: true })
    await inspect('a launcher')
    await host.open({ is: 'PuzzleHub' })
    await inspect('the hub')
    await (await host.sudoku({ daily: true, size: 4 })).click('menu', 'archive')
    await card.root.locator('[data-date]').first().waitFor()
    await inspect('the archive')
    await host.sudoku({ locked: true })
    await inspect('a lock')

    await host.open({ is: 'PuzzleRace', userName: 'Ann' })
    await card.button('create').waitFor()
    await inspect('a race')
    await card.click('create')
    await card.button('ready').waitFor()
    await inspect('a lobby')

    await host.open({ is: 'TeamLeaderboard', userName: 'Ann' })
    await card.button('daily').waitFor()
    await inspect('the team’s leaderboard')
  },
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: every language fits 260 px`, async ({ host, page }) => {
    await giveBox(page, 'width: 260px')
    await walk(tour, host, async (state) => {
      expect.soft(await tryLanguages(host.root(), [...TRANSLATED, 'en']), state).toEqual([])
    })
  })
}
