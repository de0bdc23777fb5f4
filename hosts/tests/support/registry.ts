import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { startScript, type Server } from './servers.js'
import { CHECKOUT, run } from './shell.js'

/** Installs Verdaccio in a folder, and starts it. */
export async function startRegistry(folder: string): Promise<Server> {
  cpSync(join(CHECKOUT, 'hosts/registry'), folder, { recursive: true })
  await run(folder, 'npm ci --ignore-scripts --no-audit --no-fund')
  return startScript(folder, 'serve.js', folder)
}

export async function signUp({ url }: Server, name: string): Promise<string> {
  const response = await fetch(`${url}-/user/org.couchdb.user:${name}`, {
    method: 'PUT',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ name, password: crypto.randomUUID() }),
  })
  return (await response.json()).token
}

/** The line that `npm login` adds to an npmrc. */
export const loginLine = ({ url }: Server, token: string) =>
  `${url.replace('http:', '')}:_authToken="${token}"\n`

/** A registry that nothing should reach. It notes what does. */
export async function startWrongRegistry(): Promise<Server & { requests: string[] }> {
  const requests: string[] = []
  const server = createServer(({ method, url }, response) => {
    requests.push(`${method} ${url}`)
    response.writeHead(404).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    requests,
    stop: () => server.close().closeAllConnections(),
  }
}
