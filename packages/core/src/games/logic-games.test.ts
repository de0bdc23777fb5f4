// What holds for any game that has a ladder. One joins by its entry in `GAMES`, and its `testing/game.oracle.ts`.
import { describe, expect, it } from 'vitest'
import { createRandom } from '../game/random.js'
import { range } from '../game/range.js'
import { presetsOf } from '../game/settings.js'
import { LEVELS } from '../grid/ladder.js'
import { LOGIC_GAMES } from '../testing/logic-games.js'
import { quickOr } from '../testing/sweep.js'

const refusal = (code, message = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) })

describe.each(LOGIC_GAMES)('$name', ({ game, oracle }) => {
  const { rules, settings } = game
  const sizes = settings.size.offered
  const presets = presetsOf(game).filter(({ size }) => quickOr(size <= settings.size.usual, true))
  const usual = LEVELS.map((difficulty) => game.generate({ difficulty, seed: 'usual' }))

  it.each(presets)('%j has one solution, and true steps of that level lead to it', (preset) => {
    for (const seed of range(quickOr(2, 20))) {
      const puzzle = game.generate({ ...preset, seed })
      const { status, solution } = game.solve(puzzle)
      expect([status, [solution]]).toEqual(['unique', oracle.solutions(puzzle)])
      expect(game.grade(puzzle)).toEqual({ difficulty: preset.difficulty, solved: true })
      expect(game.explain(puzzle).steps.filter((step) => !oracle.isSound(step, solution))).toEqual([])
    }
  })

  it('a level that a size lacks is refused at once, and every day of a week has its puzzle', () => {
    const lacking = sizes.flatMap((size) => LEVELS.map((difficulty) => ({ size, difficulty })))
    for (const preset of lacking.filter((one) => game.offers?.(one) === false))
      expect(() => game.generate(preset)).toThrow(refusal('unavailable-level'))
    for (const day of range(7, 1))
      expect(presetsOf(game)).toContainEqual(game.dailySettings(`2030-01-0${day}`))
  })

  it('one seed gives each level another solution', () => {
    expect(new Set(usual.map((puzzle) => JSON.stringify(game.solve(puzzle).solution))).size).toBe(
      LEVELS.length,
    )
  })

  it('the solver tells none, one and several apart as the oracle does, and only one is played', () => {
    const random = createRandom('tamper')
    const seen = new Set()
    for (const seed of range(quickOr(40, 400))) {
      let puzzle = game.generate({ size: sizes[seed % 2], seed })
      for (let changes = 1 + (seed % 3); changes > 0; changes--) puzzle = oracle.tamper(puzzle, random)
      const status = ['none', 'unique', 'multiple'][oracle.solutions(puzzle).length]
      expect(game.solve(puzzle).status, JSON.stringify(puzzle)).toBe(status)
      const code = { none: 'no-solution', multiple: 'multiple-solutions' }[status]
      if (code)
        for (const use of ['checkSolvable', 'grade', 'explain'])
          expect(() => game[use](puzzle)).toThrow(refusal(code))
      seen.add(status)
    }
    expect(seen.size).toBe(3)
  })

  it('hints start from any position, point out a mistake first, add none, and end in the win', () => {
    const random = createRandom('hints')
    let mistakes = 0
    for (const seed of range(quickOr(6, 90))) {
      const puzzle = game.generate({ difficulty: LEVELS[seed % 3], seed })
      const { solution } = game.solve(puzzle)
      let state = rules.start(puzzle)
      for (let turn = 0; !rules.isSolved(state); turn++) {
        expect(turn).toBeLessThan(300)
        if (turn < 12 && random() < 0.6) {
          state = rules.apply(state, oracle.anyMove(state, random))
          continue
        }
        const { type, moves } = game.hint(state)
        const hadMistake = oracle.hasMistake(state, solution)
        expect(type).toBe(hadMistake ? 'mistake' : 'step')
        mistakes += Number(hadMistake)
        expect(rules.isSolved(game.movesToWin(state, 'fast').reduce(rules.apply, state))).toBe(true)
        state = moves.reduce(rules.apply, state)
        expect(oracle.hasMistake(state, solution)).toBe(false)
      }
    }
    expect(mistakes).toBeGreaterThan(0)
    const start = rules.start(usual[0])
    expect(() => game.hint(game.movesToWin(start).reduce(rules.apply, start))).toThrow(
      refusal('already-solved'),
    )
  })

  it('hints finish a puzzle that is beyond the techniques too, or that needs the hardest', () => {
    const random = createRandom('beyond')
    for (const seed of range(quickOr(10, 200))) {
      const puzzle = oracle.tamper(game.generate({ difficulty: 'hard', seed }), random)
      if (game.solve(puzzle).status !== 'unique') continue
      const moves = game.playBot(game.parsePuzzle(puzzle), 'hard').map(({ move }) => move)
      expect(rules.isSolved(moves.reduce(rules.apply, rules.start(game.parsePuzzle(puzzle))))).toBe(true)
    }
    expect.hasAssertions()
  })

  describe('text', () => {
    const rowsOf = (puzzle) => game.format(puzzle).split('/')
    const cellsOf = (row) => (row.includes(' ') ? row.split(' ') : [...row])
    const inColumns =
      (glue, write = (cell) => cell) =>
      (rows) =>
        rows.map((row) => (row.includes(':') ? row : cellsOf(row).map(write).join(glue))).join('\r\n')

    it.each(
      Object.entries({
        'lines, from Windows': (rows) => `\ufeff${rows.join('\r\n')}\r\n`,
        'indented, with comments and empty lines': (rows) =>
          `# Monday 1/2\n\n${rows.map((row) => `  ${row} \t`).join('\n\n')}`,
        'in the other case': (rows) => rows.join('/').toUpperCase(),
        'with no colon after the name of a list': (rows) => rows.join('/').replaceAll(':', ''),
        'in a code block': (rows) => ['```text', ...rows, '```'].join('\r\n'),
        'with a comma after every row': (rows) => inColumns(',')(rows).replace(/^[^:\r\n]+$/gm, '$&,'),
        'with spaces': inColumns('  '),
        'from a spreadsheet': inColumns('\t', (cell) => (cell === '.' ? '' : cell)),
        'as quoted CSV': inColumns(';', (cell) => `"${cell}"`),
        'in full-width signs': (rows) =>
          rows.join('/').replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)),
      }),
    )('is read %s', (_, write) => {
      for (const puzzle of usual) expect(game.parsePuzzle(write(rowsOf(puzzle)))).toEqual(puzzle)
    })

    it('is read as JSON, without the fields that are no part of a puzzle', () => {
      expect(game.parsePuzzle(JSON.stringify({ name: 'one', ...usual[0] }))).toEqual(usual[0])
    })

    it('is refused for its cause', () => {
      const rows = rowsOf(usual[0])
      const [size, largest] = [settings.size.usual, sizes.at(-1)]
      const withRow = (index, cells) => inColumns(' ')(rows.with(index, cells.join(' ')))
      for (const [given, code, message] of [
        [withRow(1, cellsOf(rows[1]).slice(1)), 'wrong-cell-count', `Row 2 has ${size - 1} cells`],
        [withRow(1, cellsOf(rows[1]).with(2, '%')), 'invalid-puzzle', 'row 2, column 3'],
        [withRow(1, cellsOf(rows[1]).with(2, '1#')), 'invalid-puzzle', 'row 2, column 3'],
        [[...rows, 'arrows: r1c1-r1c2'].join('/'), 'invalid-puzzle', 'no list called "arrows"'],
        [
          Array(largest + 2)
            .fill('1'.repeat(largest + 2))
            .join('/'),
          'input-too-large',
          `largest is ${largest}×`,
        ],
        [{ ...usual[0], size: 1e9 }, 'input-too-large', `largest is ${largest}×`],
        [{ ...usual[0], size: '7' }, 'invalid-puzzle', 'size cannot be "7"'],
        ['1'.repeat(1e6), 'input-too-large', '1000000 characters'],
        ['{ "size": 6,', 'invalid-puzzle', 'JSON'],
      ])
        expect(() => game.parsePuzzle(given), message).toThrow(refusal(code, new RegExp(message)))
    })
  })
})
