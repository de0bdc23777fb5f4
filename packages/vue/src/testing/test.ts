import { test as base, expect } from 'vitest'
import { Host } from './host.js'
import './matchers.js'
import { keepEventsFresh } from './user.js'

export { expect }
export { eventually } from './waiting.js'

export const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  async host({}, use) {
    const host = new Host()
    const listening = new AbortController()
    keepEventsFresh(listening.signal)
    window.addEventListener('error', ({ error }) => host.faults.push(error), { signal: listening.signal })
    await navigator.clipboard.writeText('')
    sessionStorage.clear()
    localStorage.clear()
    await use(host)
    host.close()
    listening.abort()
    expect(host.faults, 'uncaught errors and warnings').toEqual([])
  },
})

/** For a slow test among quick ones. It runs when a `*.sweep.test.ts` file imports its own. */
export function testInSweep(name: string, body: (context: { host: Host }) => Promise<void>): void {
  if (isSweep()) test(name, body)
}

export const isSweep = () => !!expect.getState().testPath?.endsWith('.sweep.test.ts')
