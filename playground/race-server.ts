import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { SignJWT } from 'jose'
import type { Connect, Plugin } from 'vite'
import { TOKEN_PATH, USERS } from './src/users.ts'

// Loaded late, since building the playground must not need it.
const SERVER = '@puzzle-widgets/server'

const secret = randomUUID()

/** It signs for whichever user is asked for, since the playground has no sign-in. A real backend goes by its session. */
const signToken: Connect.NextHandleFunction = async ({ url }, response, next) => {
  const [id, user] = Object.entries(USERS).find(([id]) => url === `/${id}`) ?? []
  if (!id) return next()
  const claims = new SignJWT({ ...user, org: 'playground' }).setSubject(id).setExpirationTime('12h')
  response.end(await claims.setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(secret)))
}

/** Attaches the race server to Vite's own, as a host would to its backend. */
export function raceServer(): Plugin {
  return {
    name: 'race-server',
    async configureServer({ httpServer, config, middlewares, ssrLoadModule }) {
      middlewares.use(TOKEN_PATH, signToken)
      const { attachRaceServer } = await (config.mode === 'source' ? ssrLoadModule(SERVER) : import(SERVER))
      // One server has the folder at a time, and on a restart Vite configures the new before it closes the old.
      httpServer?.once('listening', () => {
        const attaching = attachRaceServer(httpServer, { guests: true, secret }).catch((error: Error) =>
          config.logger.warn(`There are no races here. ${error.message}`),
        )
        httpServer.once('close', async () => (await attaching)?.close())
      })
    },
    // Browser tests use the preview, and start with no rooms.
    async configurePreviewServer({ httpServer, middlewares }) {
      middlewares.use(TOKEN_PATH, signToken)
      const data = mkdtempSync(join(tmpdir(), 'playground-races-'))
      process.once('exit', () => rmSync(data, { recursive: true, force: true }))
      const { attachRaceServer } = await import(SERVER)
      const races = await attachRaceServer(httpServer, { guests: true, secret, data })
      httpServer.once('close', races.close)
    },
  }
}
