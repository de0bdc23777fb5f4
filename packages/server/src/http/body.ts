import type { IncomingMessage } from 'node:http'
import { PuzzleError } from '@puzzle-widgets/core'
import { LIMITS } from '../limits.js'

const UTF_8 = new TextDecoder('utf-8', { fatal: true })

export async function readBody(request: IncomingMessage): Promise<Buffer> {
  const limit = LIMITS.bodyBytes
  const chunks: Buffer[] = []
  let size = 0
  // The request stays open after a refusal, so that the client can still be told.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk)
    size += chunk.length
    if (size > limit) throw new PuzzleError('input-too-large', `A body may have ${limit} bytes.`, { limit })
  }
  return Buffer.concat(chunks)
}

export function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(UTF_8.decode(body))
  } catch {
    throw new PuzzleError('invalid-message', 'The body is not JSON in UTF-8.')
  }
}
