// For tests that run the manual's own code blocks.
import { createHttpStore } from '@puzzle-widgets/core'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export function codeBlocks(page: string, language: string): string[] {
  const text = readFileSync(new URL(`../${page}.md`, import.meta.url), 'utf8')
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code)
}

/** An async function of backends.md, by its name. */
export function exampleFunction(name: string) {
  const blocks = ['js', 'vue'].flatMap((language) => codeBlocks('backends', language)).join('\n')
  return new Function(`return ${new RegExp(`async function ${name}\\([^]*?\n}`).exec(blocks)[0]}`)()
}

/** Gives the server's URL, and closes it when the test ends. */
export async function listen(server: Server): Promise<string> {
  onTestFinished(() => void server.close().closeAllConnections())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** A store that reaches the manual's backend over HTTP, with one user signed in. */
export async function storeOver(table, userId: string) {
  const answer = exampleFunction('answer')
  const server = createServer(async (request, response) => {
    const answering = answer(table, request.url.slice(1), await json(request), userId)
    const [status, body] = await answering.catch(({ message }) => [500, { message }])
    response.writeHead(status).end(JSON.stringify(body))
  })
  return createHttpStore(await listen(server))
}
