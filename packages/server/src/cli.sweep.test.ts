import { expect, it } from 'vitest'
import { connect, SECRET, signToken, solutionOf } from './testing/client.js'
import { runCli } from './testing/cli.js'
import { SUDOKU } from './testing/site.js'
import { createStorage, onEachBackend } from './testing/storage.js'

onEachBackend((backend) => {
  it('loses nothing that it acknowledged to SIGKILL', async () => {
    const { data, databaseUrl } = (await createStorage(backend)).options
    const start = () =>
      runCli(['--port', '0', '--data', data], { PUZZLE_WIDGETS_SECRET: SECRET, DATABASE_URL: databaseUrl })
    const signIn = async (url: string, name: string) =>
      connect(url, { token: await signToken({ sub: name, name, team: 'blue' }) })
    const killed = backend === 'SQLite' ? [start()] : [start(), start()]
    const urls = await Promise.all(killed.map((cli) => cli.listening()))
    const [ann, bo, cy, di] = await Promise.all(
      ['Ann', 'Bo', 'Cy', 'Di'].map((name, index) => signIn(urls[index % urls.length], name)),
    )
    for (const player of [ann, bo, cy, di]) await player.ask('open', { code: 'room', settings: SUDOKU })
    for (const player of [ann, bo, cy, di]) await player.ask('ready', { ready: true })
    const race = await bo.started()
    const solution = solutionOf(race.puzzle)
    await bo.play(race, solution.slice(0, 2))
    const results = await Promise.all([ann.solve(race), cy.solve(race)])
    // The kill comes in the midst of Di's moves.
    let acknowledged = 0
    const moves = Array.from({ length: 100 }, async (_, from) => {
      await di.play(race, [from % 2 ? { type: 'undo' } : solution[0]], from)
      acknowledged++
    })
    await Promise.all([
      Promise.allSettled(moves),
      moves[20].then(() => Promise.all(killed.map((cli) => cli.stop('SIGKILL')))),
    ])

    const url = await start().listening()
    const back = await signIn(url, 'Bo')
    const seat = await back.ask('resume', { games: ['sudoku'] })
    expect(seat).toMatchObject({
      log: solution.slice(0, 2),
      room: { players: [results[0], { status: 'playing' }, results[1], {}] },
    })
    // With PostgreSQL the others stay online until their instances have been silent for a while.
    if (backend === 'SQLite')
      expect(seat?.room.players.map(({ online }) => online)).toEqual([false, true, false, false])
    const { allTime } = await back.ask('leaderboard', { game: 'sudoku' })
    expect(allTime).toMatchObject([{ name: results[0].place === 1 ? 'Ann' : 'Cy', score: 1 }])
    await back.play(race, solution.slice(2), 2)
    expect(await back.ask('finish', { race: race.id })).toMatchObject({ place: 3 })
    const { log } = await (await signIn(url, 'Di')).ask('join', { code: 'room' })
    expect(log.length).toBeGreaterThanOrEqual(acknowledged)
  })
})
