import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname, join } from 'node:path'
import { environmentIn } from './shell.js'

export interface Server {
  url: string
  stop(): unknown
}

interface StaticOptions {
  /** Nothing is served outside this path. */
  base?: string
  /** A content security policy. */
  policy?: string
}

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }

export async function startStatic(
  folder: string,
  { base = '/', policy }: StaticOptions = {},
): Promise<Server> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost')
    const file = join(folder, pathname.slice(base.length) || 'index.html')
    const body = pathname.startsWith(base) && (await readFile(file).catch(() => undefined))
    if (!body) return response.writeHead(404).end()
    if (policy) response.setHeader('Content-Security-Policy', policy)
    return response.writeHead(200, { 'Content-Type': TYPES[extname(file)] ?? 'text/plain' }).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    stop: () => server.close().closeAllConnections(),
  }
}

/** Runs a script with Node, and waits until it prints its address. */
export function startScript(folder: string, ...command: string[]): Promise<Server> {
  const script = spawn(process.execPath, command, { cwd: folder, env: environmentIn(folder) })
  return new Promise((resolve, reject) => {
    let printed = ''
    script.stderr.on('data', (text) => (printed += text))
    script.stdout.on('data', (text) => {
      const origin = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec((printed += text))?.[0]
      if (origin) resolve({ url: `${origin}/`, stop: () => script.kill('SIGKILL') })
    })
    script.on('exit', () => reject(new Error(`${command[0]} stopped:\n${printed}`)))
  })
}

/** Starts a host's own dev server. Vite takes the next port if this one is busy. */
export const startVite = (host: string, ...options: string[]) =>
  startScript(host, 'node_modules/vite/bin/vite.js', ...options, '--host', '127.0.0.1', '--port', '4210')
