import { expect, it } from 'vitest'
import { LIMITS, TIMES } from '../limits.js'
import { solutionOf } from '../testing/client.js'
import { racer, SLIDING, startSite, SUDOKU } from '../testing/site.js'
import { onEachBackend } from '../testing/storage.js'

onEachBackend((backend) => {
  it('starts without a player who has stepped away, and keeps their seat', async () => {
    const site = await startSite(backend)
    const { code, players } = await site.lobby(['Ann', 'Bo', 'Cy'])
    const [ann, bo, cy] = players
    for (const player of [ann, bo]) await player.ask('ready', { ready: true })
    await cy.ask('stepAway', { forGood: false })
    const { room } = await cy.ask('join', { code })
    expect(room.players.map(({ status }) => status)).toEqual(['playing', 'playing', 'waiting'])
  })

  it('unlists a player who goes for good, unless they are racing or there in another window', async () => {
    const site = await startSite(backend)
    const { code, players } = await site.race()
    const [cy, window] = [await site.user('Cy'), await site.user('Cy')]
    for (const tab of [cy, window]) await tab.ask('join', { code })
    const listed = async () =>
      (await players[0].ask('join', { code })).room.players.map(({ name, online }) => `${name} ${online}`)
    for (const tab of [window, players[1]]) await tab.ask('stepAway', { forGood: true })
    expect(await listed()).toEqual(['Ann true', 'Bo false', 'Cy true'])
    await cy.ask('stepAway', { forGood: true })
    expect(await listed()).toEqual(['Ann true', 'Bo false'])
  })

  it('says whether a code leads anywhere, and changes nothing', async () => {
    const site = await startSite(backend)
    const [live, dead] = [await site.lobby(['Ann']), await site.lobby(['Bo'])]
    await dead.players[0].ask('leave', {})
    const cy = await site.user('Cy')
    const look = (code: string) =>
      Promise.all([false, true].map((mayOpen) => cy.refusal('look', { code, mayOpen })))
    expect(await look(live.code)).toEqual([undefined, undefined])
    expect(await look('tea')).toEqual(['room-not-found', undefined])
    expect(await look(dead.code)).toEqual(['room-not-found', 'room-not-found'])
    expect(await cy.ask('resume', { games: ['sudoku'] })).toBeNull()
  })

  it('joins by a code in either case, and hides it from other teams', async () => {
    const site = await startSite(backend, { guests: true })
    const {
      code,
      players: [ann],
    } = await site.lobby(['Ann'])
    expect(code).toMatch(/^[^0O1IL2Z5S8BUVa-z]{6}$/)
    const missing = await ann.socket.emitWithAck('join', { code: 'OOOOOO' })
    expect(missing.error.code).toBe('room-not-found')
    for (const stranger of [
      await site.user('Ann', { team: 'red' }),
      await site.connect({ guest: { key: 'k', name: 'Ann' } }),
    ]) {
      expect(await stranger.socket.emitWithAck('join', { code })).toEqual(missing)
    }

    await (await site.user('<b>Bo</b>')).ask('join', { code: code.toLowerCase() })
    const { players } = await ann.hears('room', (room) => room.players.length > 1)
    expect(players.map(({ name }) => name)).toEqual(['Ann', '<b>Bo</b>'])
  })

  it('makes a named room once for each team, however many open it at once', async () => {
    const site = await startSite(backend)
    const players = await Promise.all(['Ann', 'Bo', 'Cy', 'Di'].map((name) => site.user(name)))
    await Promise.all(
      players.map((player) => player.ask('open', { code: "Friday's 午餐", settings: SUDOKU })),
    )
    const request = { code: "friday's 午餐", settings: SLIDING }
    const { room } = await players[0].ask('open', request)
    expect(room).toMatchObject({ code: "FRIDAY'S 午餐", settings: SUDOKU, players: { length: 4 } })
    const other = await (await site.user('Eve', { team: 'red' })).ask('open', request)
    expect(other.room).toMatchObject({ settings: SLIDING, players: { length: 1 } })

    await Promise.all(players.map((player) => player.ask('leave', {})))
    expect(await players[0].refusal('join', request)).toBe('room-not-found')
    await site.time.advance(1000)
    expect((await players[0].ask('open', request)).room.revision).toBeGreaterThan(room.revision)
  })

  it('gives a player who dropped out their board back', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann, bo],
    } = await site.race()
    const solution = solutionOf(race.puzzle)
    await ann.play(race, solution.slice(0, 3))
    ann.socket.close()
    await bo.hears('room', (room) => racer(room, 'Ann')?.online === false)

    const back = await site.user('Ann', {}, 1)
    expect(await back.ask('resume', { games: ['sliding'] })).toBeNull()
    const seat = await back.ask('resume', { games: ['sudoku'] })
    expect(seat).toMatchObject({ log: solution.slice(0, 3), room: { code, race } })
    expect(seat?.room.players[0]).toMatchObject({ id: seat?.you, online: true, status: 'playing' })
    await back.play(race, solution.slice(3), 3)
    expect(await back.ask('finish', { race: race.id })).toMatchObject({ place: 1 })
  })

  it('brings a player back to the race that is running, before any idle room', async () => {
    const site = await startSite(backend)
    await site.lobby(['Ann'])
    const { code, race, players } = await site.race(undefined, SLIDING)
    const tab = await site.user('Ann')
    const resumed = async (...games: string[]) => (await tab.ask('resume', { games }))?.room
    await tab.ask('create', SLIDING)
    expect(await resumed('sudoku', 'sliding')).toMatchObject({ code })
    expect(await resumed('sliding')).toMatchObject({ code })
    expect(await resumed('sudoku')).toMatchObject({ settings: SUDOKU })
    await players[0].solve(race)
    expect(await resumed('sudoku', 'sliding')).toMatchObject({ settings: SUDOKU })
    await tab.ask('leave', {})
    expect(await resumed('sudoku', 'sliding')).toMatchObject({ code })
  })

  it('does not make the room of an old invitation again, except for whoever has just left it', async () => {
    const site = await startSite(backend)
    const {
      code,
      players: [ann],
    } = await site.lobby(['Ann'])
    const invitation = { code: code.toLowerCase(), settings: SUDOKU }
    expect(await ann.refusal('open', invitation)).toBeUndefined()
    await ann.ask('leave', {})
    expect(await (await site.user('Bo')).refusal('open', invitation)).toBe('room-not-found')
    expect((await ann.ask('open', invitation)).room.code).toBe(code)
    await ann.ask('leave', {})
    expect(
      await ann.refusal('open', { ...invitation, code: 'TEAM34' }),
      'a name that looks drawn',
    ).toBeUndefined()
    expect(await ann.refusal('open', invitation)).toBe('room-not-found')
    expect(await (await site.user('Eve', { team: 'red' })).refusal('open', invitation)).toBeUndefined()
    await site.time.advance(TIMES.drawnCode + 1)
    expect(await (await site.user('Ann')).refusal('open', invitation)).toBeUndefined()
  })

  it('takes a player who goes offline for not ready', async () => {
    const site = await startSite(backend)
    const {
      code,
      players: [ann, bo],
    } = await site.lobby()
    await ann.ask('ready', { ready: true })
    ann.socket.close()
    await bo.hears('room', (room) => racer(room, 'Ann')?.online === false)
    await bo.ask('ready', { ready: true })
    const { room } = await (await site.user('Ann')).ask('join', { code })
    expect(room).toMatchObject({ phase: 'lobby', players: [{ ready: false }, { ready: true }] })
  })

  it('puts a leaver out of the race, in every tab', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann, bo],
    } = await site.race()
    const tab = await site.user('Ann', {}, 1)
    await tab.ask('join', { code })
    await ann.ask('leave', {})
    expect(await tab.hears('closed')).toEqual({ code })
    await bo.hears('room', (room) => racer(room, 'Ann')?.status === 'out' && !racer(room, 'Ann')?.online)
    expect(await tab.refusal('ready', { ready: true })).toBe('room-not-found')
    expect(await ann.refusal('ready', { ready: true })).toBe('room-not-found')
    expect(await ann.ask('resume', { games: ['sudoku'] })).toBeNull()
    expect(await ann.ask('leave', {})).toBeNull()
    expect(racer((await ann.ask('join', { code })).room, 'Ann')).toMatchObject({
      status: 'out',
      online: true,
    })
    expect(await bo.solve(race)).toMatchObject({ place: 1 })
    expect(ann.heard.closed).toEqual([])
  })

  it('watches one room at a time, and is online while any tab is there', async () => {
    const site = await startSite(backend)
    const {
      code,
      players: [ann, bo],
    } = await site.lobby()
    const tab = await site.user('Ann', {}, 1)
    await tab.ask('join', { code })
    await tab.ask('create', SLIDING)
    expect(await ann.refusal('join', { code: 'nowhere' })).toBe('room-not-found')
    await bo.ask('ready', { ready: true })
    expect(racer(await ann.hears('room', (room) => racer(room, 'Bo')?.ready), 'Ann')?.online).toBe(true)

    const { room } = await ann.ask('create', SUDOKU)
    await bo.hears('room', (view) => racer(view, 'Ann')?.online === false)
    expect((await tab.ask('resume', { games: ['sudoku'] }))?.room.code).toBe(room.code)
    expect(tab.heard.room.filter((view) => racer(view, 'Bo')?.ready)).toEqual([])
  })

  it('seats sixteen, and gives away the seat of one who has long gone', async () => {
    const site = await startSite(backend)
    const {
      code,
      players: [ann],
    } = await site.lobby(['Ann'])
    const others = await Promise.all(Array.from({ length: 16 }, (_, index) => site.user(`Player ${index}`)))
    const refusals = await Promise.all(others.map((player) => player.refusal('join', { code })))
    expect(refusals.filter(Boolean)).toEqual(['room-full'])

    ann.socket.close()
    const last = others[refusals.indexOf('room-full')]
    await others[refusals.indexOf(undefined)].hears('room', (room) => racer(room, 'Ann')?.online === false)
    expect(await last.refusal('join', { code })).toBe('room-full')
    await site.time.advance(30_000)
    expect(racer((await last.ask('join', { code })).room, 'Ann')).toBeUndefined()
  })

  it('limits the rooms of a player and of a team', async () => {
    const site = await startSite(backend)
    const [ann, bo, eve] = [
      await site.user('Ann'),
      await site.user('Bo'),
      await site.user('Eve', { team: 'red' }),
    ]
    for (let made = 0; made < LIMITS.roomsPerPlayer; made++) await ann.ask('create', SUDOKU)
    await expect(ann.ask('create', SUDOKU)).rejects.toMatchObject({
      code: 'too-many-rooms',
      details: { limit: 20 },
    })
    await ann.ask('leave', {})
    await ann.ask('create', SUDOKU)

    await site.storage.execute(`
      with recursive numbers (n) as (select 22 union all select n + 1 from numbers where n < 2000)
      insert into puzzle_rooms select 'id' || n, 'team:blue', 'code' || n, 'maker', '', 9e15, '{}' from numbers`)
    await bo.ask('create', SUDOKU)
    await expect(bo.ask('open', { code: 'one more', settings: SUDOKU })).rejects.toMatchObject({
      code: 'too-many-rooms',
      details: { limit: 2000 },
    })
    expect(await bo.refusal('daily', { game: 'sudoku' })).toBeUndefined()
    expect(await eve.refusal('create', SUDOKU)).toBeUndefined()
  })
})
