import { createServer } from 'node:http'
import { exportJWK, exportSPKI, generateKeyPair, SignJWT } from 'jose'
import { expect, it } from 'vitest'
import { parseFlags } from '../cli/flags.js'
import { checkOptions } from '../options.js'
import { signToken } from '../testing/client.js'
import { START } from '../testing/clock.js'
import { callerOf } from '../testing/http.js'
import { listen, racer, startSite, SUDOKU } from '../testing/site.js'

const NOW = START / 1000
const [issuer, audience] = ['https://id.example.com', 'puzzles']
const ANN = { sub: 'ann', name: 'Ann', team: 'blue', iss: issuer, aud: audience, exp: NOW + 3600 }
const KEYS = { RS256: await generateKeyPair('RS256'), ES256: await generateKeyPair('ES256') }

const sign = (claims = {}, alg = 'RS256', key = KEYS[alg].privateKey, kid = alg) =>
  new SignJWT({ ...ANN, ...claims }).setProtectedHeader({ alg, kid }).sign(key)

async function startWithProvider(jwks = {}, options = {}) {
  const keys = await Promise.all(
    Object.entries(KEYS).map(async ([kid, { publicKey }]) => ({ ...(await exportJWK(publicKey)), kid })),
  )
  const provider = { isDown: false }
  const url = await listen(
    createServer((_, response) =>
      response.writeHead(provider.isDown ? 503 : 200).end(JSON.stringify({ keys })),
    ),
  )
  return {
    provider,
    site: await startSite('SQLite', { jwks: { url, issuer, audience, ...jwks }, ...options }),
  }
}

it('takes RS256, ES256 and the secret for one person, on the socket and at the store', async () => {
  const { site } = await startWithProvider()
  const tokens = [await sign(), await sign({ aud: ['other', audience] }, 'ES256'), await signToken(ANN)]
  const ids = new Set()
  for (const token of tokens) {
    ids.add((await (await site.connect({ token })).hears('welcome')).you)
    const listed = await callerOf(site.instances[0].url, token)('POST', 'store/list', { prefix: 'user:ann/' })
    expect(listed.json).toEqual([])
  }
  expect(ids.size).toBe(1)
})

it('refuses a provider’s token that was not made for this server, and says why', async () => {
  const { site } = await startWithProvider()
  const stranger = await generateKeyPair('ES256')
  const cases: [string, RegExp][] = [
    [await sign({ iss: 'https://other.example.com' }), /a bad "iss"/],
    [await sign({ iss: undefined }), /no "iss"/],
    [await sign({ aud: 'payroll' }), /a bad "aud"/],
    [await sign({ aud: undefined }), /no "aud"/],
    [await sign({ exp: undefined }), /no "exp"/],
    [await sign({}, 'ES256', stranger.privateKey), /signature/],
    [await sign({}, 'ES256', stranger.privateKey, 'unknown'), /"kid"/],
    [await sign({}, 'ES384', (await generateKeyPair('ES384')).privateKey), /HS256 or RS256 or ES256/],
    [await signToken(ANN, await exportSPKI(KEYS.RS256.publicKey)), /signature/],
  ]
  for (const [token, message] of cases) {
    const refusal = { code: 'unauthorized', message: expect.stringMatching(message) }
    await expect(site.connect({ token })).rejects.toMatchObject(refusal)
  }
  expect(site.errors).toEqual([])
})

it('reads claims under the provider’s own names', async () => {
  const claims = {
    sub: 'oid',
    name: 'preferred_username',
    team: 'https://example.com/department',
    org: 'iss',
    admin: 'realm_access.roles',
  }
  const { site } = await startWithProvider({ claims })
  const own = { oid: 7, preferred_username: 'Ann B.', 'https://example.com/department': 'Sales' }
  const ann = await site.connect({ token: await sign(own) })
  expect((await ann.ask('create', SUDOKU)).room.players[0].name).toBe('Ann B.')
  expect((await ann.ask('standings', { period: 'week' })).yourTeam).toBe('Sales')
  expect(await ann.hears('welcome')).toMatchObject({ hasOrg: true })

  const listAs = async (more: object) =>
    (await callerOf(site.instances[0].url, await sign({ ...own, ...more }))('GET', 'admin/results')).status
  expect(await listAs({ realm_access: { roles: ['staff', 'puzzle-admin'] } })).toBe(200)
  expect(await listAs({ realm_access: { roles: ['admin'] }, admin: true })).toBe(403)
  await expect(site.connect({ token: await sign({ ...own, oid: undefined }) })).rejects.toMatchObject({
    message: 'The token has no "oid". Expected: a value.',
  })
})

it('reports a provider that is down as its own failure, and recovers', async () => {
  const { site, provider } = await startWithProvider()
  const token = await sign()
  provider.isDown = true
  await expect(site.connect({ token })).rejects.toMatchObject({ code: 'server-error' })
  provider.isDown = false
  expect((await site.connect({ token })).socket.connected).toBe(true)
})

it.each([
  [{ url: 'id.example.com' }, 'jwks.url'],
  [{ issuer: undefined }, 'jwks.issuer'],
  [{ audience: '' }, 'jwks.audience'],
  [{ claims: { email: 'mail' } }, 'jwks.claims'],
  [{ claims: { team: 7 } }, 'jwks.claims.team'],
])('refuses the provider’s options %j', (change, option) => {
  const jwks = { url: `${issuer}/keys`, issuer, audience }
  expect(checkOptions({ jwks }).secret, 'a provider is enough to start').toBeUndefined()
  expect(() => checkOptions({ jwks: { ...jwks, ...change } })).toThrow(option)
})

it('takes the provider from the command’s flags, and names one that is missing', () => {
  const flags = ['--jwks-url', `${issuer}/keys`, '--issuer', issuer, '--audience', audience]
  const jwksOf = (args: string[]) => checkOptions(parseFlags(args)).jwks
  expect(jwksOf([...flags, '--claim', 'team=a=b', '--claim', 'org=iss'])).toEqual({
    url: flags[1],
    issuer,
    audience,
    claims: { team: 'a=b', org: 'iss' },
  })
  expect(() => jwksOf(flags.slice(0, 4))).toThrow('--audience')
  expect(() => jwksOf(flags.slice(2))).toThrow('--jwks-url')
  expect(() => jwksOf([...flags, '--claim', 'team'])).toThrow('team=department')
})

it('allows for a signer’s clock that is ahead, and refuses an expiry in milliseconds', async () => {
  const site = await startSite('SQLite')
  expect((await site.user('Ann', { nbf: NOW + 2 })).socket.connected).toBe(true)
  await expect(site.user('Ann', { nbf: NOW + 60 })).rejects.toMatchObject({ code: 'unauthorized' })
  await expect(site.user('Ann', { exp: START + 3600 })).rejects.toMatchObject({
    code: 'unauthorized',
    message: expect.stringContaining('not milliseconds'),
  })
})

it('drops a connection when its token expires, though it sends nothing', async () => {
  const site = await startSite('SQLite')
  const [ann, bo] = [await site.user('Ann', { exp: NOW + 60 }), await site.user('Bo')]
  for (const player of [ann, bo]) await player.ask('open', { code: 'tea', settings: SUDOKU })
  await site.time.advance(59_999)
  await ann.ask('ready', { ready: false })
  await site.time.advance(1)
  await ann.dropped
  await bo.hears('room', (room) => racer(room, 'Ann')?.online === false)
})
