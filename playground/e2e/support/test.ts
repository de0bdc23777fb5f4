import { test as base, expect } from '@playwright/test'
import { Host } from './host.js'

export { expect }

export const test = base.extend<{ host: Host; noPageErrors: undefined }>({
  host: ({ page }, use) => use(new Host(page)),

  // Vue catches what a component throws, and only logs it, so logged errors count too.
  noPageErrors: [
    async ({ context }, use) => {
      const errors: string[] = []
      context.on('weberror', (thrown) => errors.push(String(thrown.error().stack)))
      context.on('console', (message) => {
        if (message.type() === 'error' && /^\w*Error\b/.test(message.text())) errors.push(message.text())
      })
      await use(undefined)
      expect(errors, 'uncaught errors in the page').toEqual([])
    },
    { auto: true },
  ],
})
