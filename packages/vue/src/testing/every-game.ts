import { GAMES } from '../games/index.js'
import { Card } from './card.js'
import { lackOfDriver, type Driver } from './driver.js'
import type { Host } from './host.js'

const DRIVERS = import.meta.glob<Driver>('../games/*/testing/driver.ts', { eager: true, import: 'default' })

/** The games of the list, each with its driver. */
export const LISTED_GAMES = GAMES.map((entry) => {
  const driver = DRIVERS[`../games/${entry.name}/testing/driver.ts`]
  if (!driver) throw lackOfDriver(entry.name)
  return { entry, driver }
})

/** Opens `PuzzleGame` on the driver's puzzle, unless `props` has another. `start` and `finish` are its moves. */
export async function openGame(host: Host, { entry, driver }, props = {}) {
  const game = GAMES.includes(entry) ? entry.name : entry
  await host.open({ is: 'PuzzleGame', game, puzzle: driver.puzzle, ...props })
  const card = new Card(host.root())
  const [start, finish] = driver.moves.map((move) => () => move(card))
  async function win() {
    await start()
    await finish()
    await card.expectState('won')
  }
  return { card, start, finish, win }
}
