// What the card, the records and the server rely on in any definition. A game joins by its entry in `GAMES`.
import { describe, expect, it } from 'vitest'
import { milestonesOf, playPlainBot } from '../game/bot.js'
import { PuzzleError } from '../game/errors.js'
import { BOT_STRENGTHS } from '../game/opponents.js'
import { range } from '../game/range.js'
import { replay } from '../game/replay.js'
import { createSession } from '../game/session.js'
import { parseSettings, presetsOf, settingsOf, sidesOf } from '../game/settings.js'
import { quickOr } from '../testing/sweep.js'
import { GAMES } from './index.js'

const NO_MOVES = [undefined, null, true, 'left', [], {}, { type: 'unheard-of' }]
const NO_PUZZLES = [undefined, null, true, 42, '', 'no puzzle', [], {}, { size: 4, rows: 2, cols: 2 }]

const throughJson = (value) => JSON.parse(JSON.stringify(value))
const refusal = (code) => expect.objectContaining({ code })

/** Any write to the result throws. */
function frozen(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen)
  return value
}

/** Copies of a value, each with one of its parts missing or of the wrong type. */
function damaged(value) {
  if (typeof value !== 'object' || !value) return [undefined, {}]
  const keys = Array.isArray(value) ? [0] : Object.keys(value)
  return keys.flatMap((key) =>
    [null, ...damaged(value[key])].map((part) => Object.assign(structuredClone(value), { [key]: part })),
  )
}

/** A few presets in which every offered value occurs. */
function covering(presets) {
  const seen = new Set()
  return presets.filter((preset) => {
    const before = seen.size
    for (const setting of Object.entries(preset)) seen.add(String(setting))
    return seen.size > before
  })
}

it('no two games have one name', () => {
  expect([...new Set(GAMES.map(({ name }) => name))]).toHaveLength(GAMES.length)
})

describe.each(GAMES)('$name', (game) => {
  const { rules } = game
  const presets = presetsOf(game)
  const puzzles = range(quickOr(2, 10)).map((seed) => frozen(game.generate({ seed })))

  function botOf(puzzle, strength) {
    if (game.playBot) return game.playBot(puzzle, strength)
    if (game.movesToWin) return playPlainBot(game.movesToWin(rules.start(puzzle), 'fast'), strength)
    throw new Error(`${game.name} needs movesToWin or playBot, or nothing can play it to its end.`)
  }

  /** The moves of a won game, and the states before and after each. */
  function playThrough(puzzle) {
    const moves = botOf(puzzle, 'hard').flatMap(({ type, move }) => (type === 'move' ? [frozen(move)] : []))
    const states = [frozen(rules.start(puzzle))]
    for (const move of moves) states.push(frozen(rules.apply(states.at(-1), move)))
    return { moves, states }
  }

  describe('settings', () => {
    it('the usual ones are on offer, and are what a puzzle has by default', () => {
      const usual = parseSettings(game)
      expect(presets).toContainEqual(usual)
      expect(game.generate({ ...usual, seed: 0 })).toEqual(puzzles[0])
    })

    it.each(settingsOf(game))('a wrong %s is refused', (name) => {
      for (const wrong of [-1, 1000, 'unheard-of', {}]) {
        expect(() => parseSettings(game, { [name]: wrong })).toThrow(refusal('invalid-option'))
        expect(() => game.generate({ [name]: wrong })).toThrow(refusal('invalid-option'))
      }
    })

    it.each(quickOr(covering(presets), presets))(
      '%j gives a puzzle of that kind that reads back',
      (preset) => {
        const puzzle = frozen(game.generate({ ...preset, seed: 1 }))
        const { size, variant } = preset
        expect(game.category(puzzle)).toMatchObject({
          ...(size && sidesOf(size)),
          ...(variant && { variant }),
        })
        expect(rules.isSolved(rules.start(puzzle))).toBe(false)
        game.checkSolvable?.(puzzle)
        expect(game.parsePuzzle(throughJson(puzzle))).toEqual(puzzle)
        if (game.format) expect(game.parsePuzzle(game.format(puzzle))).toEqual(puzzle)
      },
    )
  })

  it('a seed repeats its puzzle, and other seeds or none give others', () => {
    const seeds = [1, 2, 'one', 'daily:2030-01-15', 'daily:2030-01-16']
    const make = (seed) => JSON.stringify(game.generate({ seed }))
    const made = seeds.map(make)
    expect(seeds.toReversed().map(make)).toEqual(made.toReversed())
    expect([...new Set(made)]).toEqual(made)
    expect(new Set([undefined, undefined, undefined].map(make)).size).toBeGreaterThan(1)
  })

  describe('rules', () => {
    it('are pure, over plain data', () => {
      for (const puzzle of puzzles) {
        const { moves, states } = playThrough(puzzle)
        expect(rules.start(throughJson(puzzle))).toEqual(states[0])
        for (const [index, move] of moves.entries())
          expect(rules.apply(throughJson(states[index]), throughJson(move))).toEqual(states[index + 1])
      }
    })

    it('take any move at any time, and give the very same state if it changes nothing', () => {
      const { moves, states } = playThrough(puzzles[0])
      for (const state of states) {
        const copies = moves
          .map((move) => rules.apply(state, move))
          .filter((next) => next !== state && JSON.stringify(next) === JSON.stringify(state))
        expect(copies).toEqual([])
      }
    })

    it('are solved by the last move only, as completion goes from 0 to 1', () => {
      for (const puzzle of puzzles) {
        const { states } = playThrough(puzzle)
        const shares = states.map((state) => game.completion(state, puzzle))
        expect(states.findIndex(rules.isSolved)).toBe(states.length - 1)
        expect([shares[0], shares.at(-1)]).toEqual([0, 1])
        expect(shares.filter((share) => !(share >= 0 && share <= 1))).toEqual([])
      }
    })
  })

  describe('input from outside', () => {
    it('a move is copied without its unknown fields', () => {
      for (const move of playThrough(puzzles[0]).moves) {
        const sent = typeof move === 'object' && !Array.isArray(move) ? { ...move, extra: 1 } : move
        expect(game.parseMove(throughJson(sent))).toEqual(move)
      }
    })

    it('a malformed move is refused, by the parser and by the rules', () => {
      const { moves, states } = playThrough(puzzles[0])
      for (const wrong of [...NO_MOVES, ...damaged(moves[0])]) {
        const name = JSON.stringify(wrong)
        expect(() => game.parseMove(wrong), name).toThrow(refusal('invalid-move'))
        expect(() => rules.apply(states[0], wrong), name).toThrow(refusal('invalid-move'))
      }
    })

    it('a puzzle is copied, so that a host’s later changes do not reach it', () => {
      const given = throughJson(puzzles[0])
      const read = game.parsePuzzle(given)
      for (const part of Object.values(given)) if (Array.isArray(part)) part.length = 0
      expect(read).toEqual(puzzles[0])
    })

    it('what is no puzzle is refused', () => {
      for (const wrong of NO_PUZZLES)
        expect(() => game.parsePuzzle(wrong), JSON.stringify(wrong)).toThrow(PuzzleError)
    })

    it('a damaged puzzle is refused or mended, and never crashes the rules', () => {
      const text = game.format?.(puzzles[0])
      const texts = text ? [text.slice(1), text.slice(0, text.length / 2), text + text] : []
      for (const wrong of [...damaged(puzzles[0]), ...texts]) {
        try {
          rules.start(game.parsePuzzle(wrong))
        } catch (error) {
          expect(error, JSON.stringify(wrong)).toBeInstanceOf(PuzzleError)
        }
      }
    })
  })

  if (game.movesToWin) {
    it.each(['fast', 'best'])('the %s winning moves win, from the start and from later on', (effort) => {
      const { states } = playThrough(puzzles[0])
      for (const state of [states[0], states[states.length >> 1], states.at(-2)]) {
        const end = game.movesToWin(state, effort).reduce((now, move) => rules.apply(now, move), state)
        expect(rules.isSolved(end)).toBe(true)
      }
    })
  }

  it('the bot wins, alike each time, and sooner as it gets stronger', () => {
    for (const puzzle of puzzles) {
      const times = BOT_STRENGTHS.map((strength) => {
        const log = botOf(puzzle, strength)
        expect(botOf(puzzle, strength)).toEqual(log)
        expect(createSession(rules, puzzle, { log }).status).toBe('won')
        const { at } = replay(rules, puzzle, log).at(-1)
        expect(milestonesOf(game, puzzle, log).slice(99)).toEqual([at])
        return at
      })
      expect([...new Set(times)].sort((a, b) => b - a)).toEqual(times)
    }
  })
})
