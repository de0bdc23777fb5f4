import { fingerprint } from '@puzzle-widgets/core/internal/saves'
import { readFileSync } from 'node:fs'
import { beforeEach, vi } from 'vitest'
import { Backend } from '../../testing/backend.js'
import { createBackup, restoreBackup } from '../../testing/backups.js'
import { freezeTime, runFor } from '../../testing/clock.js'
import { digitsOf, TWO_SLIDES } from '../../testing/puzzles.js'
import { SudokuCard } from '../../testing/sudoku-card.js'
import { expect, test } from '../../testing/test.js'

const RELEASED = readFileSync('playground/e2e/fixtures/backup-v1-extended.json', 'utf8')
/** The daily puzzle of 13 November 2026, as its player left it. */
const LEFT = digitsOf('543612126050361025000163000540410000')

const slotOf = (daily) =>
  fingerprint(JSON.stringify({ difficulty: 'easy', size: 6, variant: 'classic', daily }))

/** Stores that game alone, where 0.2 did: in the slot of the card that played it. */
async function storeOldDaily(store, daily, user = '') {
  const game = Object.entries(JSON.parse(RELEASED).entries).filter(([key]) =>
    key.includes(`/${slotOf(true)}-`),
  )
  for (const [key, value] of game)
    await store.set(`user:${user}/${key.replace(slotOf(true), slotOf(daily))}`, value)
}

beforeEach(() => {
  vi.stubEnv('TZ', 'UTC')
  freezeTime(new Date('2027-01-04T15:00Z'))
})

test.for([true, false])(
  'a daily puzzle of 0.2 opens in its card weeks later, and moves to its day: daily %s',
  async (daily, { host }) => {
    await storeOldDaily(host.store, daily)
    const card = await host.sudoku({ daily, size: 6 })
    await card.expectValues(LEFT)
    await expect(card.button('daily')).toHaveText('Play today’s puzzle')
    await runFor(1000)
    const folders = (await host.store.list('user:/saves/')).map(({ key }) =>
      key.split('/').slice(3, 5).join('/'),
    )
    expect(new Set(folders.filter((folder) => !folder.includes('2027')))).toEqual(
      new Set(['~daily-2026-11-13/6x6.classic.easy']),
    )

    await (await host.sudoku({ daily: '2026-11-13', size: 6, saveKey: 'another' })).expectValues(LEFT)
    expect(host.events('error')).toEqual([])
  },
)

test('a backup of 0.2 brings its daily puzzles to their days, once', async ({ host }) => {
  await restoreBackup(host.store, '', RELEASED)
  await (await host.sudoku({ daily: '2026-11-13', size: 6 })).expectValues(LEFT)
  expect(await restoreBackup(host.store, '', RELEASED)).toEqual({ added: 0, skipped: 0 })
})

test('daily puzzles in today’s format restore whole, with a late win and a host’s puzzle', async ({
  host,
}) => {
  const backup = readFileSync('packages/core/src/saves/fixtures/backup-v1-daily.json', 'utf8')
  await host.open(
    { is: 'PuzzleLauncher', daily: true, size: 4 },
    { is: 'PuzzleLauncher', game: 'sliding', daily: true, puzzle: TWO_SLIDES },
  )
  await restoreBackup(host.store, '', backup)
  await expect(host.root(0)).toContainText('Solved today1-day streak · 00:09')
  await expect(host.root(1)).toContainText('% done')
  expect(JSON.parse(await createBackup(host.store, ''))).toMatchObject(JSON.parse(backup))
  await (await host.sudoku({ daily: '2026-12-01', size: 4 })).expectState('won')
})

test('a change of user while the card loads does not pass over the first one’s old daily puzzle', async ({
  host,
}) => {
  const backend = new Backend()
  const { store, session } = backend.connect()
  await storeOldDaily(backend.data, true, 'ann')
  const signIn = (userId) => ((session.user = userId), host.setProps({ userId }))
  session.user = 'ann'
  backend.fate = () => 'late'
  await host.mount({ is: 'SudokuWidget', daily: true, size: 6, store, userId: 'ann' })
  await signIn('bo')
  backend.fate = () => 'done'
  backend.deliver()
  await runFor(4000)
  await signIn('ann')
  await new SudokuCard(host.root()).expectValues(LEFT)
})

test('an old daily puzzle that could not be moved is played where it is, and not left unasked', async ({
  host,
}) => {
  const backend = new Backend()
  await storeOldDaily(backend.data, false)
  backend.fate = ({ keys }) => (keys[0] === 'user:/saves/' ? 'refused' : 'done')
  const card = await host.sudoku({ size: 6, store: backend.connect().store })
  await card.click('new', 'cancel')
  await card.expectValues(LEFT)
})
