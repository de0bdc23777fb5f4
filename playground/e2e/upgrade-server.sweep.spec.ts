// Players carry on in a browser with the tables that each release's server left. Never edit the fixtures.
import { loadFixture, makeStorage, POSTGRES_URL, RaceServer, tokenFor } from './support/race-server.js'
import { expect, test } from './support/test.js'
import { expectDigits } from './support/upgrade.js'

const TABLES = { '0.1': 'version-1.sql', '0.2': 'version-2.sql', '0.3': 'version-3.sql' }

test.use({ contextOptions: { reducedMotion: 'reduce' } })

for (const [release, fixture] of Object.entries(TABLES)) {
  for (const backend of ['SQLite', 'PostgreSQL']) {
    test(`a running race and a leaderboard of ${release}, on ${backend}`, async ({ host, baseURL }) => {
      test.skip(backend === 'PostgreSQL' && !POSTGRES_URL, 'TEST_DATABASE_URL is not set.')
      const server = new RaceServer(baseURL, await loadFixture(await makeStorage(backend), backend, fixture))
      try {
        // Ann has just finished, and Bo has entered two digits.
        await server.start(Date.parse('2026-03-04T09:02:00Z'))
        const props = { server: server.url, game: 'sudoku', token: await tokenFor('Bo', 'blue') }
        const card = await host.sudoku({ is: 'PuzzleRace', ...props })
        await card.expectState('playing')
        await expectDigits(card, '2341 4100 0023 0010')
        await card.enter(...(await card.answers()))
        await expect(card.root.locator('[data-place] bdi')).toHaveText(['Ann', 'Bo (you)'])

        await host.open({ is: 'TeamLeaderboard', ...props })
        await expect(host.root().getByRole('listitem')).toHaveText([/Ann.*01:30/])
      } finally {
        await server.dispose()
      }
    })
  }
}
