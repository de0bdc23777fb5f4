import { test as base, expect } from '@playwright/test'
import type { Server } from './servers.js'

export { expect }

export const STRICT_POLICY = "default-src 'self'"

/** The widgets try a blob worker first, and the browser reports that before they use a file. */
export const BLOB_WORKER_REFUSED = /worker from 'blob:/

interface Fixtures {
  /** Console messages that the test expects. Any other error or warning fails it. */
  tolerated: RegExp[]
  /** Opens a server's page, and stops the server after the test. */
  open(starting: Promise<Server>, path?: string): Promise<void>
}

export const test = base.extend<Fixtures>({
  tolerated: [
    async ({ context }, use) => {
      const tolerated: RegExp[] = []
      const complaints: string[] = []
      context.on('weberror', (thrown) => complaints.push(String(thrown.error().stack)))
      context.on('console', (message) => {
        const { url } = message.location()
        if (!['error', 'warning'].includes(message.type()) || url.endsWith('/favicon.ico')) return
        complaints.push(`${message.text()} (${url})`)
      })
      await use(tolerated)
      expect(complaints.filter((text) => !tolerated.some((pattern) => pattern.test(text)))).toEqual([])
    },
    { auto: true },
  ],

  async open({ page }, use) {
    const servers: Server[] = []
    await use(async (starting, path = '') => {
      const server = await starting
      servers.push(server)
      await page.goto(server.url + path)
    })
    // A dev server's page would complain of the lost connection.
    await page.close()
    for (const server of servers) server.stop()
  },
})
