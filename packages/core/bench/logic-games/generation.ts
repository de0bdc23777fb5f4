import { range } from '../../src/game/range.js'
import { presetsOf } from '../../src/game/settings.js'
import { LOGIC_GAMES } from '../../src/testing/logic-games.js'
import { percentile, rounded } from '../statistics.js'
import { cpuTime } from '../timing.js'

const PUZZLES = 300
const WARM_UP = 10

/** The last column sets the median against the time that the plain solver of the tests takes to prove one unique. */
export function benchLogicGames(): void {
  console.log(
    `\nA new logic puzzle, ${PUZZLES} of each: CPU ms. Targets: a median of 16 at the usual size, and 100 with a p99 of 500 at the largest.`,
  )
  const rows = LOGIC_GAMES.flatMap(({ name, game, oracle }) => {
    const { usual, offered } = game.settings.size
    return presetsOf(game, { size: [usual, offered.at(-1)] }).map((preset) => {
      for (let seed = 0; seed < WARM_UP; seed++) game.generate({ ...preset, seed: -1 - seed })
      const puzzles: unknown[] = []
      const times = range(PUZZLES).map((seed) =>
        cpuTime(() => puzzles.push(game.generate({ ...preset, seed }))),
      )
      const proofs = puzzles.slice(0, 30).map((puzzle) => cpuTime(() => oracle.solutions(puzzle)))
      const [median, p99] = [0.5, 0.99].map((share) => rounded(percentile(times, share)))
      return {
        game: name,
        ...preset,
        median,
        p99,
        '× plain proof': rounded(median / percentile(proofs, 0.5)),
      }
    })
  })
  console.table(rows)
}
