import type { Standing } from '@puzzle-widgets/core/internal/race'
import { expect, it } from 'vitest'
import { HOUR } from '../testing/clock.js'
import { SLIDING, startSite, type Site } from '../testing/site.js'
import { onEachBackend } from '../testing/storage.js'

const lines = (table: Standing[]) => table.map(({ rank, name, score }) => `${rank} ${name} ${score}`)

async function beat(site: Site, winner: string, loser: string): Promise<void> {
  const { race, players } = await site.race([winner, loser])
  for (const player of players) await player.solve(race)
}

onEachBackend((backend) => {
  it('counts wins for the week from Monday and for all time', async () => {
    const site = await startSite(backend)
    await beat(site, 'Bo', 'Ann')
    await site.time.advance((4 * 24 + 14) * HOUR)
    await beat(site, 'Bo', 'Ann')
    const ann = await site.user('Ann')
    const sunday = await ann.ask('leaderboard', { game: 'sudoku' })
    expect([sunday.date, ...lines(sunday.week)]).toEqual(['2026-03-08', '1 Bo 2'])

    await site.time.advance(HOUR)
    await beat(site, 'Cy', 'Bo')
    await beat(site, 'Ann', 'Bo')
    const { week, allTime, you } = await ann.ask('leaderboard', { game: 'sudoku' })
    expect(lines(week)).toEqual(['1 Cy 1', '1 Ann 1'])
    expect(lines(allTime)).toEqual(['1 Bo 2', '2 Cy 1', '2 Ann 1'])
    expect(week[1].id).toBe(you)
  })

  it('keeps teams and games apart', async () => {
    const site = await startSite(backend)
    const [cy, eve] = [await site.user('Cy'), await site.user('Eve', { team: 'red' })]
    await cy.ask('leaderboard', { game: 'sliding' })
    await eve.ask('leaderboard', { game: 'sliding' })
    const { race, players } = await site.race(undefined, SLIDING)
    await players[1].solve(race)
    expect(await cy.hears('scores')).toMatchObject({ game: 'sliding' })
    expect(lines((await cy.ask('leaderboard', { game: 'sliding' })).allTime)).toEqual(['1 Bo 1'])
    expect((await cy.ask('leaderboard', { game: 'sudoku' })).allTime).toEqual([])
    expect((await eve.ask('leaderboard', { game: 'sliding' })).allTime).toEqual([])
    expect(eve.heard.scores).toEqual([])
  })

  it('lists ten leaders and then the own row, under the latest name', async () => {
    const site = await startSite(backend)
    for (let number = 12; number > 0; number--) {
      const { player, race } = await site.daily(`P${number}`)
      await site.time.advance(Math.max(number, 2) * 100)
      await player.solve(race)
    }
    const renamed = await site.daily('P12', 'sliding', { name: 'Last' })
    await renamed.player.solve(renamed.race)
    const { daily } = await renamed.player.ask('leaderboard', { game: 'sudoku' })
    expect(lines(daily.slice(0, 3))).toEqual(['1 P2 200', '1 P1 200', '3 P3 300'])
    expect(lines(daily.slice(9))).toEqual(['10 P10 1000', '12 Last 1200'])
  })
})
