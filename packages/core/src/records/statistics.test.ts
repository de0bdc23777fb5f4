import { describe, expect, it } from 'vitest'
import { resultsToCsv } from './csv.js'
import { summarizeResults } from './statistics.js'

const BASE = {
  game: 'sliding',
  rows: 4,
  cols: 4,
  outcome: 'won',
  elapsed: 1000,
  moves: 50,
  hints: 0,
  mistakes: 0,
  assisted: false,
}
const history = (...games) => games.map((game, at) => ({ ...BASE, id: String(at), at, ...game }))

describe('summarizeResults', () => {
  it('counts every start, and times only the wins', () => {
    const [figures] = summarizeResults(
      history(
        { elapsed: 300 },
        { outcome: 'revealed', elapsed: 1 },
        { outcome: 'unfinished' },
        { elapsed: 100, moves: 70 },
      ),
    )
    expect(figures).toMatchObject({
      started: 4,
      won: 2,
      winRate: 0.5,
      averageTime: 200,
      best: { id: '3' },
      fewestMoves: { id: '0' },
    })
    expect(figures.recent.map(({ id }) => id)).toEqual(['3', '1', '0'])
    expect(figures.averageOf5).toBeUndefined()
  })

  it('keeps games, sizes, variants and levels apart, the latest first', () => {
    const sudoku = { game: 'sudoku', variant: 'classic', difficulty: 'easy' }
    const games = history(
      {},
      { cols: 5 },
      sudoku,
      { ...sudoku, variant: 'latin' },
      { ...sudoku, difficulty: 'hard' },
      {},
    )
    expect(summarizeResults(games).map(({ started }) => started)).toEqual([2, 1, 1, 1, 1])
  })

  it('ranks assisted wins behind all unaided ones, one to a name', () => {
    const [{ leaderboard, best }] = summarizeResults(
      history(
        { name: 'A', elapsed: 1, assisted: true },
        { name: 'B', elapsed: 9 },
        { name: 'B', elapsed: 8 },
        { name: 'C', elapsed: 5 },
      ),
    )
    expect(leaderboard.map(({ name, elapsed }) => name + elapsed)).toEqual(['C5', 'B8', 'A1'])
    expect(best.name).toBe('C')
  })

  it('leaves the fewest moves with the game that reached them first', () => {
    expect(summarizeResults(history({ elapsed: 9 }, { elapsed: 1 }))[0].fewestMoves.id).toBe('0')
  })

  it('drops the fastest and slowest from the averages of 5 and 12', () => {
    const times = [999, 20, 20, 20, 20, 20, 20, 20, 1, 30, 40, 50, 500]
    const [figures] = summarizeResults(history(...times.map((elapsed) => ({ elapsed }))))
    expect(figures).toMatchObject({ averageOf5: 40, averageOf12: 26 })
    expect(figures.recent).toHaveLength(10)
  })

  it('ends a streak on any other ending, but not on a game that is still in play', () => {
    const [left, open] = [false, true].map((inPlay) => ({ outcome: 'unfinished', inPlay }))
    expect(summarizeResults(history({}, {}, open, {}, left, {}, open, open))[0].streak).toEqual({
      current: 1,
      longest: 3,
    })
    expect(summarizeResults(history({}, { outcome: 'lost' }))[0].streak).toEqual({ current: 0, longest: 1 })
  })
})

describe('resultsToCsv', () => {
  const nameField = (name) => /,won,(.*),1,50,/s.exec(resultsToCsv(history({ name })))[1]

  it('has a byte order mark, a header and Windows line ends', () => {
    expect(resultsToCsv(history({ name: '张三' }))).toMatch(
      /^\uFEFFdate,game,.*\r\n19\d\d-.*,sliding,4x4,,,won,张三,1,.*\r\n$/,
    )
  })

  it('leaves the figures of an unfinished game empty', () => {
    expect(resultsToCsv(history({ outcome: 'unfinished', name: 'Ann' }))).toMatch(
      /,unfinished,Ann,,,,,,\r\n$/,
    )
  })

  it.each([
    ['=1+1', "'=1+1"],
    ['+1', "'+1"],
    [' -1', "' -1"],
    ['@SUM(A1)', "'@SUM(A1)"],
    ['＝1', "'＝1"],
    ['a;=1', `"a;'=1"`],
    ['a, "b"\nc', '"a, ""b""\nc"'],
    ['Anne-Marie', 'Anne-Marie'],
  ])('writes the name %j as %j', (name, field) => expect(nameField(name)).toBe(field))
})
