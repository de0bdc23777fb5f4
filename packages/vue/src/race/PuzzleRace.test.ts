// Faults of the line that a real server cannot be made to show on cue. Whole races are tested in a browser.
import { createMemoryStore, parseSliding } from '@puzzle-widgets/core'
import { flushPromises, mount } from '@vue/test-utils'
import { io } from 'socket.io-client'
import { afterEach, expect, it, onTestFinished, vi } from 'vitest'
import { eventually } from '../testing/mount.js'
import PuzzleRace from './PuzzleRace.vue'
import TeamLeaderboard from './TeamLeaderboard.vue'

vi.mock('socket.io-client', () => ({ io: vi.fn() }))
afterEach(() => vi.useRealTimers())

const WELCOME = { games: ['sudoku', 'sliding'] }

function seat(me = {}) {
  const players = [{ id: 'me', name: 'Ann', online: true, status: 'playing', progress: 0, ...me }]
  const race = { id: 'race', clock: 0, deadline: 3_600_000, puzzle: parseSliding('1 2 3/4 5 6/7 0 8') }
  const settings = { game: 'sliding', size: 3 }
  return { you: 'me', log: [], room: { code: 'ROOM', revision: 1, phase: 'racing', settings, players, race } }
}

/** `answers` gives the server's reply to each request, by name. */
async function mountCard(props, answers = {}, card = PuzzleRace) {
  let listeners = {}
  const socket = {
    connected: true,
    active: true,
    io: { on() {} },
    on: (event, listener) => (listeners[event] = listener),
    off: () => ((listeners = {}), socket),
    disconnect() {},
    timeout: () => socket,
    emitWithAck: async (name) => answers[name]?.() ?? { value: null },
  }
  vi.mocked(io).mockClear().mockReturnValue(socket)
  const wrapper = mount(card, { props: { store: false, ...props } })
  onTestFinished(() => wrapper.unmount())
  await flushPromises()
  async function hear(event, value) {
    listeners[event](value)
    await flushPromises()
    await vi.dynamicImportSettled()
    await flushPromises()
  }
  await hear('welcome', WELCOME)
  return { wrapper, hear }
}

/** What the latest socket would send on connecting. */
const credentials = () => new Promise((resolve) => vi.mocked(io).mock.lastCall[1].auth(resolve))
const RACING = { resume: () => ({ value: seat() }), join: () => ({ value: seat() }) }

it('signs in again for another user, but not for another token function', async () => {
  const { wrapper } = await mountCard({ userId: 'ann', token: () => 'ann' })
  await wrapper.setProps({ token: () => 'ann, renewed' })
  expect(io).toHaveBeenCalledTimes(1)

  await wrapper.setProps({ userId: 'bo', token: () => 'bo' })
  expect(io).toHaveBeenCalledTimes(2)
  expect(await credentials()).toMatchObject({ token: 'bo' })
})

it('makes a guest’s name fit, cutting between characters', async () => {
  await mountCard({ userName: `A\t${'😀'.repeat(50)}` })
  expect(await credentials()).toMatchObject({ guest: { name: `A ${'😀'.repeat(38)}` } })
})

it('keeps a token’s holder in the race when `user-name` changes', async () => {
  const { wrapper } = await mountCard({ token: 'ann' }, RACING)
  await wrapper.setProps({ userName: 'Ann B.' })
  expect(wrapper.findAll('[role=gridcell]')).toHaveLength(9)
})

it('tells the player to reload when the server speaks another protocol', async () => {
  const { wrapper, hear } = await mountCard({ token: 'ann' })
  await hear('connect_error', { data: { code: 'unsupported-protocol', message: '', details: {} } })
  expect(wrapper.get('[role=alert]').text()).toMatch(/Reload the page\.$/)
})

it('keeps the board through a passing refusal, and tries again', async () => {
  const { wrapper, hear } = await mountCard({ token: 'ann' }, RACING)
  await hear('disconnect')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  await hear('connect_error', { data: { code: 'server-error', message: '', details: {} } })
  expect(wrapper.findAll('[role=gridcell]')).toHaveLength(9)
  expect(wrapper.get('[role=status]').text()).toMatch(/^Offline/)
  await vi.advanceTimersByTimeAsync(3000)
  expect(io).toHaveBeenCalledTimes(2)
})

const UNAUTHORIZED = { data: { code: 'unauthorized', message: '', details: {} } }

it('keeps the board while a token function gives bad tokens, asking less and less often', async () => {
  const { wrapper, hear } = await mountCard({ token: () => '<h1>502 Bad Gateway</h1>' }, RACING)
  await hear('disconnect')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  for (const gap of [1000, 2000, 4000, 8000, 15_000, 15_000]) {
    await hear('connect_error', UNAUTHORIZED)
    vi.mocked(io).mockClear()
    await vi.advanceTimersByTimeAsync(gap - 1)
    expect(io).not.toHaveBeenCalled()
    await vi.advanceTimersByTimeAsync(1)
    expect(io).toHaveBeenCalledTimes(1)
  }
  expect(wrapper.findAll('[role=gridcell]')).toHaveLength(9)
  expect(wrapper.emitted('error')).toMatchObject([[{ code: 'unauthorized' }]])
})

it.each([
  ['a token function', () => 'bad', 4],
  ['a fixed token', 'bad', 0],
])('with no board, shows that %s was refused, and stops trying', async (_, token, retries) => {
  const { wrapper, hear } = await mountCard({ token })
  await hear('disconnect')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  for (let tries = 0; tries <= retries; tries++) {
    await hear('connect_error', UNAUTHORIZED)
    await vi.advanceTimersByTimeAsync(60_000)
    expect(wrapper.get('[role=alert]').text()).toBe('The race server did not let you in.')
  }
  expect(io).toHaveBeenCalledTimes(1 + retries)
})

it('asks again when a token function never answers', async () => {
  const { hear } = await mountCard({ token: () => new Promise(() => {}) }, RACING)
  await hear('disconnect')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  void credentials()
  await vi.advanceTimersByTimeAsync(11_000)
  expect(io).toHaveBeenCalledTimes(2)
})

it.each([
  ['that the server lacks', [], [8], 'solved'],
  ['of which the server has some', [6], [6, 7, 8], 'solved'],
  ['unless another tab has played on', [4], [6, 7, 8], 'as the server has it'],
])('replays unsent moves %s', async (_, stored, unsent, outcome) => {
  const intentsOf = (moves) => moves.map((move) => ({ type: 'move', move }))
  const entry = { at: Date.now(), from: 0, intents: intentsOf(unsent) }
  localStorage.setItem('puzzle-widgets:race-outbox:1', JSON.stringify({ '["me","ROOM","race"]': entry }))
  onTestFinished(() => localStorage.clear())
  const answers = {
    resume: () => ({ value: { ...seat(), log: intentsOf(stored) } }),
    play: () => new Promise(() => {}),
  }
  const { wrapper } = await mountCard({ token: 'ann', store: createMemoryStore() }, answers)
  expect(wrapper.get('[role=status]').text()).toBe(outcome === 'solved' ? 'Checking your finish…' : '')
})

it('reports a finish once, though the reply to it was lost', async () => {
  const finish = vi.fn(() => Promise.reject(new Error('timed out')))
  const answers = { ...RACING, finish }
  const { wrapper, hear } = await mountCard({ token: 'ann' }, answers)
  await wrapper.get('[role=gridcell]').trigger('keydown', { key: 'ArrowLeft' })
  await eventually(() => expect(io).toHaveBeenCalledTimes(2))
  expect(finish).toHaveBeenCalled()

  const finished = {
    ...seat({ status: 'finished', place: 1, elapsed: 900 }),
    log: [{ type: 'move', move: 8 }],
  }
  answers.join = () => ({ value: finished })
  await hear('welcome', WELCOME)
  await hear('room', finished.room)
  expect(wrapper.emitted('complete')).toMatchObject([[{ room: 'ROOM', place: 1, elapsed: 900 }]])
})

it('goes back to the host’s level with the host’s game', async () => {
  const { wrapper } = await mountCard({ token: 'ann', difficulty: 'hard' })
  const button = (name) => wrapper.findAll('button').find((one) => one.text() === name)
  await wrapper.get('select').setValue('sliding')
  await wrapper.get('select').setValue('sudoku')
  expect(button('Hard').attributes('aria-pressed')).toBe('true')
})

it('asks again for a leaderboard that was refused', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const answers = { leaderboard: () => ({ error: { code: 'rate-limited', message: '', details: {} } }) }
  const { wrapper } = await mountCard({ token: 'ann' }, answers, TeamLeaderboard)
  expect(wrapper.find('[role=alert]').exists()).toBe(true)
  answers.leaderboard = () => ({ value: { endsIn: 60_000, attempt: 'open', daily: [], yesterday: [] } })
  await vi.advanceTimersByTimeAsync(5000)
  expect(wrapper.text()).toContain('Nobody has solved')
})
