import { UnsecuredJWT } from 'jose'
import { expect, it } from 'vitest'
import { LIMITS, RATES } from '../limits.js'
import { SECRET, signToken, solutionOf, type Client } from '../testing/client.js'
import { START } from '../testing/clock.js'
import { startSite, SUDOKU } from '../testing/site.js'
import { onEachBackend } from '../testing/storage.js'

const ANN = { sub: 'ann@example.com', name: 'Ann', team: 'blue' }
const guest = { key: 'key', name: 'Ann' }
const selfOf = async (player: Client) => (await player.ask('create', SUDOKU)).room.players[0]

onEachBackend((backend) => {
  it('refuses every bad token, and never takes it for a guest', async () => {
    const site = await startSite(backend, { guests: true })
    const [header, , signature] = (await signToken(ANN)).split('.')
    const otherClaims = (await signToken({ ...ANN, team: 'red' })).split('.')[1]
    const badClaims = [
      { exp: undefined },
      { sub: undefined },
      { team: undefined },
      { team: '' },
      { team: 'a\0' },
      { name: ' ' },
      { name: {} },
      { nbf: START },
    ]
    const tokens = [
      '',
      'nonsense',
      42,
      `${header}.${otherClaims}.${signature}`,
      new UnsecuredJWT({ ...ANN, exp: START }).encode(),
      await signToken(ANN, `${SECRET}?`),
      await signToken(ANN, SECRET, 'HS512'),
      ...(await Promise.all(badClaims.map((claims) => signToken({ ...ANN, ...claims })))),
    ]
    for (const token of tokens) {
      await expect(site.connect({ token, guest }), String(token)).rejects.toMatchObject({
        code: 'unauthorized',
      })
    }
    await expect(site.user('Ann', { team: undefined })).rejects.toMatchObject({
      message: 'The token has no "team". Expected: a value.',
    })
    await expect(site.connect({})).rejects.toMatchObject({ code: 'unauthorized' })
    await expect(site.connect({ guest, protocol: 1 })).rejects.toMatchObject({
      code: 'unsupported-protocol',
      message: expect.stringContaining('Reload the page.'),
    })
  })

  it('checks expiry on connecting and on every request', async () => {
    const site = await startSite(backend)
    const exp = START / 1000 + 60
    const ann = await site.user('Ann', { exp })
    await site.time.advance(59_999)
    const { room } = await ann.ask('create', SUDOKU)
    site.time.skip(1)
    expect(await ann.refusal('ready', { ready: true })).toBe('token-expired')
    await expect(site.user('Ann', { exp })).rejects.toMatchObject({ code: 'token-expired' })
    expect((await (await site.user('Ann')).ask('resume', { games: ['sudoku'] }))?.room.code).toBe(room.code)
    await expect(site.connect({ guest })).rejects.toMatchObject({ code: 'unauthorized' })
  })

  it('tells users and guests apart by opaque ids', async () => {
    const site = await startSite(backend, { guests: true })
    const asGuest = async (change: object) => selfOf(await site.connect({ guest: { ...guest, ...change } }))
    const asUser = async (claims: object) => selfOf(await site.user('Ann', claims))
    const selves = [
      await asGuest({}),
      await asGuest({ key: 'other' }),
      await asGuest({ name: 'Bo' }),
      await asUser({ sub: 7 }),
      await asUser({ sub: 7, team: 1 }),
    ]
    expect(new Set(selves.map(({ id }) => id)).size).toBe(5)
    expect([await asGuest({ name: ' Ann ' }), await asUser({ sub: '7' })]).toEqual([selves[0], selves[3]])
    expect(await asUser({ ...ANN, name: `A\n${'😀'.repeat(50)}` })).toMatchObject({
      id: expect.stringMatching(/^[\w-]{22}$/),
      name: `A ${'😀'.repeat(38)}`,
    })
    for (const name of ['', ' ', 'x'.repeat(41), 'a\0b', '\ud800', 7]) {
      await expect(asGuest({ name })).rejects.toMatchObject({
        code: 'invalid-message',
        details: { option: 'name' },
      })
    }

    const { code } = (await (await site.connect({ guest })).ask('create', SUDOKU)).room
    expect(await (await site.user('Ann', { team: 'guests' })).refusal('join', { code })).toBe(
      'room-not-found',
    )
  })

  it('answers a bad message with an error, and disturbs nobody', async () => {
    const site = await startSite(backend)
    const {
      race,
      players: [ann, bo],
    } = await site.race()
    const playing = (...intents: unknown[]): [string, unknown] => [
      'play',
      { race: race.id, from: 0, intents },
    ]
    const messages: [string, unknown][] = [
      ['nonsense', {}],
      ['constructor', {}],
      ['error', {}],
      ['create', null],
      ['create', { game: 'chess' }],
      ['create', { ...SUDOKU, size: 16 }],
      ['create', { ...SUDOKU, difficulty: 'master' }],
      ['create', { game: 'sliding', size: 11 }],
      ['create', { game: 'sliding', size: 3.5 }],
      ['join', { code: '' }],
      ['join', { code: 'x'.repeat(41) }],
      ['join', { code: 'a\0' }],
      ['join', { code: Buffer.from('binary') }],
      ['ready', { ready: 'yes' }],
      ['leaderboard', 'sudoku'],
      ['play', { race: race.id, from: -1, intents: [{ type: 'undo' }] }],
      playing(),
      playing(...Array(101).fill({ type: 'undo' })),
      playing(null),
      playing({ type: 'hint' }),
      playing({ type: 'reveal' }),
      playing({ type: 'move' }),
      playing({ type: 'move', move: 3 }),
      playing({ type: 'move', move: { type: 'strike', candidates: [] } }),
      playing({ type: 'move', move: { type: 'enter', cell: '1', digit: 1 } }),
    ]
    for (const [name, request] of messages) {
      expect(await ann.refusal(name, request), `${name} ${JSON.stringify(request)}`).toBe('invalid-message')
    }
    ann.socket.emit('join')
    ann.socket.emit('join', { code: 'x'.repeat(LIMITS.messageBytes) })
    await ann.dropped
    expect(await bo.solve(race)).toMatchObject({ place: 1 })
    expect(site.errors).toEqual([])
  })

  it('stores only the fields that it knows, and answers in order', async () => {
    const site = await startSite(backend)
    const {
      code,
      race,
      players: [ann],
    } = await site.race()
    const solution = solutionOf(race.puzzle)
    solution.forEach((intent, from) =>
      ann.socket.emit('play', { race: race.id, from, intents: [{ ...intent, at: -5 }] }),
    )
    await ann.ask('finish', { race: race.id })
    expect((await ann.ask('join', { code })).log).toEqual(solution)
  })

  it('keeps up with a speed-solver, but not with a flood', async () => {
    const site = await startSite(backend)
    const {
      race,
      players: [ann, bo],
    } = await site.race()
    const [first] = solutionOf(race.puzzle)
    const move = (from: number) =>
      ann.refusal('play', { race: race.id, from, intents: [from % 2 ? { type: 'undo' } : first] })
    const { burst } = RATES.play
    const flood = await Promise.all(Array.from({ length: burst + 5 }, (_, from) => move(from)))
    expect(flood).toEqual([...Array(burst).fill(undefined), ...Array(5).fill('rate-limited')])
    for (let from = burst; from < burst + 20; from++) {
      site.time.skip(50)
      expect(await move(from)).toBeUndefined()
    }

    for (const [name, rate] of [
      ['leaderboard', RATES.leaderboard],
      ['leave', RATES.request],
    ] as const) {
      site.time.skip(60_000)
      const refusals = await Promise.all(
        Array.from({ length: rate.burst + 1 }, () => ann.refusal(name, { game: 'sudoku' })),
      )
      expect(refusals.indexOf('rate-limited')).toBe(rate.burst)
    }
    expect(await bo.solve(race)).toMatchObject({ place: 1 })
  })

  it('stops the guessing of codes, without telling a right guess from a wrong one', async () => {
    const site = await startSite(backend)
    const { code } = await site.lobby(['Ann'])
    const bo = await site.user('Bo')
    const own = (await bo.ask('open', { code: 'own', settings: SUDOKU })).room
    for (let guess = 1; guess < RATES.unknownCode.burst; guess++) {
      expect(await bo.refusal('join', { code: `guess ${guess}` })).toBe('room-not-found')
    }
    for (const name of ['join', 'open']) {
      expect(await bo.refusal(name, { code: 'wrong', settings: SUDOKU })).toBe('rate-limited')
      expect(await bo.refusal(name, { code, settings: SUDOKU })).toBe('rate-limited')
    }
    expect(await bo.refusal('join', own)).toBeUndefined()
    await site.time.advance(10_000)
    expect(await bo.refusal('join', { code })).toBeUndefined()
  })

  it('limits the guesses of guests by address, and the connections of a player', async () => {
    const site = await startSite(backend, { guests: true })
    const refusals = []
    for (let key = 0; key < 6; key++) {
      const player = await site.connect({ guest: { ...guest, key: `key ${key}` } }, 0)
      for (let guess = 0; guess < 17; guess++) refusals.push(await player.refusal('join', { code: 'wrong' }))
    }
    expect(refusals.indexOf('rate-limited')).toBe(RATES.unknownCodeByAddress.burst)

    for (let tabs = 0; tabs < LIMITS.connectionsPerPlayer; tabs++) await site.user('Ann', {}, 0)
    await expect(site.user('Ann', {}, 0)).rejects.toMatchObject({ code: 'rate-limited' })
  })
})
