import { readFileSync } from 'node:fs'
import { expect, it, vi } from 'vitest'

const PAGE = readFileSync(new URL('sign-in.md', import.meta.url), 'utf8')
const token = new Function(`return ${/async function token[^]*?\n}/.exec(PAGE)[0]}`)()

it('shows a token function that takes neither an error page nor a sign-in page for a token', async () => {
  const fetch = vi.fn()
  vi.stubGlobal('fetch', fetch)
  fetch.mockResolvedValueOnce(new Response('Bad gateway', { status: 502 }))
  await expect(token()).rejects.toThrow('502')
  fetch.mockResolvedValueOnce(Object.defineProperty(new Response('Sign in'), 'redirected', { value: true }))
  await expect(token()).rejects.toThrow('No token')
  fetch.mockResolvedValueOnce(new Response('signed'))
  expect(await token()).toBe('signed')
  expect(fetch).toHaveBeenLastCalledWith(expect.any(String), {
    cache: 'no-store',
    signal: expect.any(AbortSignal),
  })
})
