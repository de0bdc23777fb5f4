import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Action, Intent } from './rules.js'
import { createSession } from './session.js'
import type { Session, SessionOptions } from './session.js'
import { add, countingRules } from './testing/counting-rules.js'

const [UNDO, REDO, HINT, REVEAL] = (['undo', 'redo', 'hint', 'reveal'] as const).map((type) => ({ type }))

function play(options?: SessionOptions<number>) {
  let time = 1000
  const session = createSession(countingRules, 10, { now: () => time, ...options })
  return {
    session,
    pass: (span: number) => (time += span),
    act: (...intents: Intent<number>[]) => intents.map(session.act),
  }
}

describe('acting', () => {
  test('what changes nothing is not logged, and does not start the game', () => {
    const { session, act } = play()
    expect(act(add(0), UNDO, REDO)).toEqual([false, false, false])
    expect(session).toMatchObject({ status: 'ready', log: [], canUndo: false, canRedo: false })
  })

  test('undo and redo walk the history, and a new move ends the way forward', () => {
    const { session, act } = play()
    act(add(1), add(2), add(3), UNDO, UNDO, REDO)
    expect(session).toMatchObject({ state: -7, canUndo: true, canRedo: true })
    expect(session.history()).toEqual([-9, -10])
    expect(act(add(1), REDO)).toEqual([true, false])
  })

  test('undo erases neither a hint nor a mistake, and redo repeats neither', () => {
    const { session, act } = play()
    act(HINT, add(-1), UNDO, REDO, UNDO)
    expect(session).toMatchObject({ state: -10, hints: 1, mistakes: 1 })
    expect(session.log).toHaveLength(5)
  })

  test.each([
    ['won', [add(4), add(6)]],
    ['lost', [add(-1), UNDO, add(-1)]],
    ['revealed', [add(1), REVEAL]],
  ])('a game that is %s takes no more actions and no more time', (status, intents) => {
    const { session, act, pass } = play({ maxMistakes: 2 })
    act(...intents)
    pass(500)
    expect(act(add(1), UNDO, HINT, REVEAL)).not.toContain(true)
    expect(session).toMatchObject({ status, canUndo: false, canRedo: false })
    expect(session.elapsed()).toBe(0)
  })

  test('an unknown action and a senseless limit are errors', () => {
    expect(() => play().act({ type: 'cheat' } as never)).toThrow('not an action')
    expect(() => play({ maxMistakes: 0 })).toThrow('maxMistakes')
  })
})

test('the clock runs from the first move, except while paused', () => {
  const { session, act, pass } = play()
  act(HINT)
  pass(1000)
  act(add(1))
  pass(200)
  session.setPaused(true)
  pass(1000)
  session.setPaused(false)
  pass(30)
  act(add(9))
  expect(session.log.map(({ at }) => at)).toEqual([0, 0, 230])
  expect(session.elapsed()).toBe(230)
})

describe('resuming', () => {
  const dataOf = (session: Session<number, number>) =>
    JSON.stringify([session, session.history(), session.elapsed()])

  test('any game comes back from its log and its time', () => {
    const intent = fc.oneof(fc.integer({ min: -2, max: 4 }).map(add), fc.constantFrom(UNDO, REDO, HINT))
    const resumes = fc.property(fc.array(fc.tuple(intent, fc.nat(900)), { maxLength: 40 }), (script) => {
      const { session, pass } = play({ maxMistakes: 3 })
      for (const [next, wait] of script) {
        session.act(next)
        pass(wait)
      }
      const resumed = play({ maxMistakes: 3, log: JSON.parse(JSON.stringify(session.log)) }).session
      resumed.catchUp(session.elapsed())
      expect(dataOf(resumed)).toBe(dataOf(session))
    })
    fc.assert(resumes, { seed: 1, numRuns: 300 })
  })

  test('the clock goes on from an appended action, and the log stays in order', () => {
    const { session, pass } = play()
    session.append({ ...add(1), at: 700 })
    pass(50)
    expect(session.elapsed()).toBe(750)
    expect(session.append({ ...REDO, at: 900 })).toBe(false)
    session.append({ ...UNDO, at: 100 })
    expect(session.log.map(({ at }) => at)).toEqual([700, 700])
  })

  test.each([
    ['goes back in time', { ...add(1), at: 4 }],
    ['has no time', add(1)],
    ['is idle', { ...REDO, at: 6 }],
    ['is not an object', null],
  ])('an action that %s is refused by its index', (_, action) => {
    const log = [{ ...add(1), at: 5 }, action] as Action<number>[]
    expect(() => play({ log })).toThrow(
      expect.objectContaining({ code: 'invalid-move', details: { index: 1 } }),
    )
  })
})
