import fc from 'fast-check'
import { expect, it } from 'vitest'
import { averageByTeam, awardPoints, rank, sumByPerson, type Finish } from './ranking.js'

const SEEDED = { seed: 23, numRuns: 200 }

/** Each person has a team, and a time or none in each of three puzzles. */
const company = fc.array(
  fc.record({
    team: fc.constantFrom('a', 'b', 'c'),
    times: fc.array(fc.option(fc.integer({ min: 1, max: 12 })), { minLength: 3, maxLength: 3 }),
  }),
  { maxLength: 25 },
)

const tablesOf = (people): Finish[][] =>
  [0, 1, 2].map((puzzle) =>
    people.flatMap(({ team, times }, id) =>
      times[puzzle] ? [{ id: `${id}`, team, elapsed: times[puzzle], score: 0, reachedAt: id }] : [],
    ),
  )

const totalsOf = (people) => sumByPerson(tablesOf(people).map(awardPoints))
const byId = (rows) => Object.fromEntries(rows.map(({ id, score }) => [id, score]))

it('gives the points and ranks that the manual’s words give', () => {
  fc.assert(
    fc.property(company, (people) => {
      const expected = {}
      for (const table of tablesOf(people)) {
        for (const { id, elapsed } of table) {
          const notFaster = table.filter((other) => other.elapsed >= elapsed).length
          expected[id] = (expected[id] ?? 0) + 50 + Math.round(50 * (notFaster / table.length))
        }
      }
      const ranked = rank(totalsOf(people), 'highest')
      expect(byId(ranked)).toEqual(expected)
      for (const row of ranked)
        expect(row.rank).toBe(1 + ranked.filter(({ score }) => score > row.score).length)
    }),
    SEEDED,
  )
})

it('gives a team the score of one that is any number of times as large, and plays the same', () => {
  fc.assert(
    fc.property(company, fc.integer({ min: 2, max: 20 }), (people, factor) => {
      const small = people.filter(({ team }) => team === 'a')
      const large = Array(factor)
        .fill(small)
        .flat()
        .map((person) => ({ ...person, team: 'large' }))
      const scores = byId(
        averageByTeam(
          totalsOf([...people, ...large]),
          new Map([
            ['a', small.length],
            ['large', large.length],
          ]),
        ),
      )
      expect(scores.large).toBe(scores.a)
    }),
    SEEDED,
  )
})
