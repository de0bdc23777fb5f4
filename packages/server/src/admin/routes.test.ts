import { expect, it } from 'vitest'
import { HOUR } from '../testing/clock.js'
import { racer, startSite, SUDOKU } from '../testing/site.js'
import { onEachBackend } from '../testing/storage.js'

const RED = { org: 'acme', team: 'red' }
const BLUE = { org: 'acme', team: 'blue' }
const namesIn = (rows) => rows.map(({ name }) => name)

async function startCompany(backend) {
  const site = await startSite(backend)
  await site.win('Ann', 'sudoku', 2000, RED)
  await site.win('Bo', 'sudoku', 1000, { ...BLUE, sub: 'bo/1@例' })
  await site.win('Eve', 'sudoku', 1000, { ...RED, org: 'other' })
  await site.win('Flo', 'sudoku', 1000, { team: 'red' })
  const adminOf = (claims) => site.caller('Boss', { ...claims, admin: true })
  const admin = await adminOf(RED)
  const list = async (query = '', call = admin) => (await call('GET', `admin/results?${query}`)).json
  return { site, adminOf, admin, list }
}

onEachBackend((backend) => {
  it('lists the results of the admin’s own organisation or team, in pages', async () => {
    const { site, adminOf, list } = await startCompany(backend)
    await site.time.advance(24 * HOUR)
    for (const name of ['Ann', 'Cy', 'Di']) await site.win(name, 'sliding', 500, RED)

    const { results, next } = await list()
    expect([namesIn(results), next]).toEqual([['Bo', 'Ann', 'Ann', 'Cy', 'Di'], null])
    expect(results[1]).toEqual({
      id: expect.any(String),
      date: '2026-03-04',
      game: 'sudoku',
      kind: 'daily',
      user: 'Ann',
      name: 'Ann',
      team: 'red',
      elapsed: 2000,
      place: null,
      finishedAt: '2026-03-04T09:00:02.000Z',
      struck: false,
    })
    const pages = [await list('limit=2')]
    while (pages.at(-1).next) pages.push(await list(`limit=2&after=${pages.at(-1).next}`))
    expect([pages.length, pages.flatMap((page) => page.results)]).toEqual([3, results])

    expect((await list('from=2026-03-05')).results).toEqual(results.slice(2))
    expect((await list('to=2026-03-04')).results).toEqual(results.slice(0, 2))
    expect((await list('user=Ann')).results).toEqual(results.slice(1, 3))
    expect((await list('user=Eve')).results).toEqual([])
    expect(namesIn((await list('', await adminOf({ team: 'red' }))).results)).toEqual(['Flo'])
  })

  it('writes all pages as CSV, in which a name stays text', async () => {
    const { site, admin } = await startCompany(backend)
    await site.win('=1+1, "张三"', 'sliding', 500, { ...RED, team: '@red' })
    await site.storage.execute(`insert into puzzle_results
      with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 250)
      select race || n, player, team, game, 'race', date, 1, n, finished_at, league, 0
      from puzzle_results, numbers where game = 'sliding'`)
    const { text, headers } = await admin('GET', 'admin/results?format=csv')
    const lines = text.split('\r\n')
    expect(headers.get('content-type')).toBe('text/csv; charset=utf-8')
    expect(lines[0]).toBe('\uFEFFid,date,game,kind,user,name,team,elapsed,place,finishedAt,struck')
    expect(lines[1]).toContain(`,daily,"'=1+1, ""张三""","'=1+1, ""张三""",'@red,500,,2026`)
    expect(new Set(lines.slice(1, -1)).size).toBe(253)
  })

  it('strikes a result from every table, and gives no second attempt', async () => {
    const { site, admin, list } = await startCompany(backend)
    const ann = await site.user('Ann', RED)
    const people = async () => (await ann.ask('standings', { period: 'week' })).people
    expect(namesIn(await people())).toEqual(['Bo', 'Ann'])
    const [{ id }] = (await list()).results
    for (let time = 0; time < 2; time++)
      expect((await admin('DELETE', `admin/results/${id}`)).status).toBe(200)
    await ann.hears('scores')
    expect(await people()).toMatchObject([{ name: 'Ann', rank: 1, score: 100 }])
    expect(namesIn((await ann.ask('leaderboard', { game: 'sudoku' })).daily)).toEqual(['Ann'])
    expect((await list()).results[0]).toMatchObject({ id, struck: true })
    const bo = await site.user('Bo', { ...BLUE, sub: 'bo/1@例' })
    expect((await bo.ask('daily', { game: 'sudoku' })).room.phase).toBe('over')
    expect(await site.win('Cy', 'sudoku', 1500, RED)).toBe(1)

    const { race, players } = await site.race()
    await players[0].solve(race)
    const teamAdmin = await site.caller('Boss', { admin: true })
    await teamAdmin('DELETE', `admin/results/${(await list('', teamAdmin)).results[0].id}`)
    expect((await players[0].ask('leaderboard', { game: 'sudoku' })).allTime).toEqual([])
  })

  it('erases all that is kept of a user, and nothing of anybody else', async () => {
    const { site, admin, list } = await startCompany(backend)
    const claims = { ...BLUE, sub: 'bo/1@例' }
    const [bo, cy] = [await site.user('Bo', claims), await site.user('Cy', BLUE)]
    const { you } = await bo.hears('welcome')
    for (const player of [bo, cy]) await player.ask('open', { code: 'tea', settings: SUDOKU })
    expect((await cy.ask('standings', { period: 'daily' })).count).toBe(2)
    const [store, prefix] = [await site.caller('Bo', claims), 'user:bo~2f~1~40~~4f8b~/']
    for (const part of 'abc')
      await store('POST', 'store/set', {
        entries: Array.from({ length: 100 }, (_, at) => ({ key: prefix + part + at, value: 1 })),
      })

    const erase = async () => (await admin('DELETE', `admin/users/${encodeURIComponent(claims.sub)}`)).json
    expect([await erase(), await erase()]).toEqual([
      { results: 1, saves: 300 },
      { results: 0, saves: 0 },
    ])
    await bo.dropped
    await cy.hears('room', (room) => !racer(room, 'Bo'))
    await cy.hears('scores')
    expect(namesIn((await cy.ask('standings', { period: 'daily' })).people)).toEqual(['Ann'])
    expect(namesIn((await list()).results)).toEqual(['Ann'])
    const dump = await site.storage.dump()
    expect(dump).toContain('Eve')
    for (const trace of [you, '"Bo"', '"Bo\\"', 'bo/1', prefix]) expect(dump).not.toContain(trace)
  })

  it('changes nothing for somebody who is no admin there, or for a wrong request', async () => {
    const { site, adminOf, admin, list } = await startCompany(backend)
    const before = await site.storage.dump()
    const strike = `admin/results/${(await list()).results[0].id}`
    for (const claims of [{}, { admin: 'true' }, { admin: 1 }]) {
      const call = await site.caller('Ann', { ...RED, ...claims })
      for (const [method, path] of [
        ['GET', 'admin/results'],
        ['DELETE', strike],
        ['DELETE', 'admin/users/Ann'],
      ])
        expect((await call(method, path)).json.code).toBe('forbidden')
    }
    for (const outsider of [await adminOf({ ...RED, org: 'other' }), await adminOf({ team: 'red' })]) {
      expect((await outsider('DELETE', strike)).status).toBe(404)
      expect((await outsider('DELETE', 'admin/users/Ann')).json).toEqual({ results: 0, saves: 0 })
    }
    for (const query of [
      'from=2026-02-30',
      'limit=0',
      'limit=501',
      'after=x',
      'format=xml',
      'form=2026-03-04',
      'user=%00',
    ])
      expect(await list(query), query).toMatchObject({
        code: 'invalid-message',
        message: expect.stringContaining(`"${query.split('=')[0]}"`),
      })
    for (const [path, status] of [
      ['users/%E4', 400],
      ['users/', 400],
      ['users/a%00', 400],
      ['results/%00', 404],
    ])
      expect((await admin('DELETE', `admin/${path}`)).status, path).toBe(status)
    const withoutBeats = (dump: string) => dump.replace(/"seen_at":\s*\d+/g, '')
    expect(withoutBeats(await site.storage.dump())).toBe(withoutBeats(before))
    expect(site.errors).toEqual([])
  })
})
