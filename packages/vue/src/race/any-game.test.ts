import { slidingGame, sudokuGame } from '@puzzle-widgets/core'
import { PuzzleRace, TeamLeaderboard } from '@puzzle-widgets/vue/race'
import { vi } from 'vitest'
import { h } from 'vue'
import { lazy } from '../card/features.js'
import { defineGame } from '../card/view.js'
import { GAMES } from '../games/index.js'
import { startRace, test, tokenFor } from '../testing/race-server.js'
import { eventually, expect } from '../testing/test.js'

/** Count up to the size. */
const counting = {
  name: 'counting',
  settings: { size: { usual: 2, offered: [2, 3, 50] } },
  rules: {
    start: (goal) => ({ at: 0, goal }),
    apply: (state, { by }) => ({ ...state, at: state.at + by }),
    isSolved: ({ at, goal }) => at === goal,
  },
  completion: ({ at, goal }) => at / goal,
  race: { sizes: [2, 3] },
  generate: ({ size }) => size,
  parseMove: ({ by }) => ({ by: Number(by) }),
}

const Keypad = ({ input }) => h('button', { 'data-action': 'count', onClick: () => input.play({ by: 1 }) })

/** Races the game on the server, and lists it on the page and on each `newTab`. */
async function addCounting(host, server) {
  const loadKeypad = vi.fn(async () => ({ Keypad }))
  const view = {
    game: counting,
    useInput: (play) => ({ ...play, onKey: () => false, hasKeypad: () => true }),
    Board: ({ input }) => h('output', input.state().at),
    Keypad: lazy(loadKeypad, 'Keypad'),
    preload: vi.fn(async () => {}),
  }
  const entry = defineGame({ name: 'counting', title: 'Counting', load: async () => ({ default: view }) })
  host.defaults.games = [entry]
  function newTab() {
    const tab = host.newTab()
    tab.defaults.games = [entry]
    return tab
  }
  await server.stop()
  await server.start({ games: [sudokuGame, counting] })
  return { loadKeypad, preload: view.preload, entry, newTab }
}

const choicesOf = (card, name) => card.root.getByRole('group', { name }).getByRole('button')

test('any game is raced through its view, and only its view is downloaded', async ({ host, server }) => {
  const { entry, newTab } = await addCounting(host, server)
  const props = { is: PuzzleRace, server: server.url }
  const ann = await host.sudoku({ ...props, token: tokenFor('Ann') })
  await expect(ann.root.getByRole('option')).toHaveText(['Sudoku', 'Counting'])
  await ann.root.getByLabel('Game').fill('counting')
  await expect(choicesOf(ann, 'Size')).toHaveText(['2×2', '3×3'])
  await ann.root.getByRole('button', { name: '3×3' }).click()
  await ann.click('create')
  const room = await eventually(() => ann.root.locator('[data-room]').text)

  const listed = [...GAMES, entry]
  const loads = listed.map((game) => vi.spyOn(game, 'load'))
  const tab = newTab()
  const bob = await tab.sudoku({ ...props, room, token: tokenFor('Bob') })
  await startRace(ann, bob)
  await expect(bob.root).toContainText('Counting · 3×3')
  await bob.click('count', 'count')
  await expect(ann.root.locator('[data-progress]:not([data-own])')).toHaveAttribute('data-progress', '66')
  await tab.reload()
  await expect(bob.root.locator('output')).toHaveText('2')
  await bob.click('count')
  await expect(bob.root).toContainText('You won!')
  expect(listed.filter((_, at) => loads[at].mock.calls.length)).toMatchObject([{ name: 'counting' }])
})

test('a new room keeps to the app’s choices, as far as they can be raced', async ({ host, server }) => {
  const props = { is: PuzzleRace, server: server.url, token: tokenFor('Ann') }
  host.defaults.choices = { difficulty: ['medium', 'hard'], sudoku: { size: [6, 16], variant: ['classic'] } }
  const ann = await host.sudoku(props)
  await expect(choicesOf(ann, 'Level')).toHaveText(['Medium', 'Hard'])
  await expect(choicesOf(ann, 'Size')).toHaveCount(0)

  host.defaults.choices = { sudoku: { size: [16] } }
  await expect(choicesOf(ann, 'Size')).toHaveText(['4×4', '6×6', '9×9'])

  host.defaults.choices = { sudoku: { difficulty: ['impossible'] } }
  await expect(ann.root).toContainText('impossible')
})

test('the picker shows a prop that overrules the app’s choices', async ({ host, server }) => {
  host.defaults.choices = { sudoku: { size: [6, 9] } }
  const props = { is: PuzzleRace, server: server.url, game: 'sudoku', size: 4, token: tokenFor('Ann') }
  const ann = await host.sudoku(props)
  await expect(choicesOf(ann, 'Size')).toHaveText(['4×4', '6×6', '9×9'])
  await expect(choicesOf(ann, 'Size').nth(0)).toHaveAttribute('aria-pressed', 'true')
})

test('a room that the host names starts with the app’s choices, and a prop overrules them', async ({
  host,
  server,
}) => {
  const props = { is: PuzzleRace, server: server.url, room: 'one', token: tokenFor('Ann') }
  host.defaults.choices = { size: [6], difficulty: ['medium'] }
  const ann = await host.sudoku(props)
  await expect(ann.root).toContainText('6×6')
  await expect(ann.root).toContainText('Medium')

  const tab = host.newTab()
  Object.assign(tab.defaults, host.defaults)
  const bob = await tab.sudoku({ ...props, room: 'two', size: 4, token: tokenFor('Bob') })
  await expect(bob.root).toContainText('4×4')
})

test('nobody can be ready before all of the game has arrived', async ({ host, server }) => {
  const { loadKeypad, preload, newTab } = await addCounting(host, server)
  const props = { is: PuzzleRace, server: server.url, room: 'friday' }
  const ann = await newTab().sudoku({ ...props, game: 'counting', size: 3, token: tokenFor('Ann') })
  await expect(ann.button('ready')).toBePresent()

  loadKeypad.mockRejectedValueOnce(new Error('offline'))
  const bob = await host.sudoku({ ...props, token: tokenFor('Bob') })
  await expect(bob.alert).toHaveText('Part of the game failed to load.')
  await expect(bob.button('ready')).toHaveCount(0)
  expect(host.events('error')).toMatchObject([{ code: 'load-failed' }])

  let arrive
  preload.mockClear().mockReturnValueOnce(new Promise((resolve) => (arrive = resolve)))
  await bob.click('retry')
  await eventually(() => expect(preload).toHaveBeenCalledWith({ size: 3 }))
  await bob.expectState('loading')
  await expect(bob.button('ready')).toHaveCount(0)
  arrive()
  await startRace(ann, bob)
})

test('a failed download does not use up the daily attempt', async ({ host, server }) => {
  const { preload, newTab } = await addCounting(host, server)
  const props = { is: TeamLeaderboard, server: server.url, game: 'counting', token: tokenFor('Ann') }
  const card = await host.sudoku(props)
  preload.mockRejectedValueOnce(new Error('offline'))
  await card.click('daily')
  await expect(card.alert).toHaveText('Part of the game failed to load.')
  await expect((await newTab().sudoku(props)).button('daily')).toHaveText('Play today’s puzzle')
  await card.click('retry')
  await card.expectState('playing')
  await card.click('count', 'count')
  await card.expectState('won')
})

test('a room of a game that the page lacks says so, and can be left', async ({ host, server }) => {
  const { newTab } = await addCounting(host, server)
  const props = { is: PuzzleRace, server: server.url, room: 'friday' }
  const ann = await newTab().sudoku({ ...props, game: 'counting', token: tokenFor('Ann') })
  await expect(ann.button('ready')).toBePresent()
  host.defaults.games = undefined
  const bob = await host.sudoku({ ...props, token: tokenFor('Bob') })
  await expect(bob.alert).toHaveText('This page does not have the game that this room plays.')
  await bob.click('leave')
  await expect(bob.button('create')).toBePresent()
  expect(host.events('error')).toMatchObject([{ code: 'missing-game' }])
})

test.for([
  ['PuzzleRace', PuzzleRace, '4×4'],
  ['TeamLeaderboard', TeamLeaderboard, 'Sliding puzzle'],
])('%s offers only what its server races', async ([, is, text], { host, server }) => {
  await server.stop()
  await server.start({ games: [slidingGame] })
  const card = await host.sudoku({ is, server: server.url, token: tokenFor('Ann'), game: 'sudoku' })
  await expect(card.alert).toHaveText('The race server does not offer this game.')
  await host.setProps({ game: undefined })
  await expect(card.root).toContainText(text)
  await expect(card.root).not.toContainText('Sudoku')
  expect(host.events('error')).toMatchObject([{ code: 'unavailable-game' }])
})

test.for([
  ['PuzzleRace', PuzzleRace],
  ['TeamLeaderboard', TeamLeaderboard],
])('%s refuses a wrong list of the app’s games', async ([, is], { host, server }) => {
  host.defaults.games = ['counting']
  const card = await host.sudoku({ is, server: server.url, token: tokenFor('Ann') })
  await expect(card.alert).toContainText('games cannot be "counting"')
  expect(host.events('error')).toMatchObject([{ code: 'invalid-option' }])
})

test('a room whose game the server has dropped gives up its seat', async ({ host, server }) => {
  const card = await host.sudoku({ is: PuzzleRace, server: server.url, token: tokenFor('Ann') })
  await card.click('create')
  await expect(card.button('ready')).toBePresent()
  await server.stop(card)
  await server.start({ games: [slidingGame] })
  await expect(card.alert).toHaveText('The race server does not offer this game.')
  await expect(card.button('create')).toBePresent()
})
