import type { ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import type { PuzzleErrorCode } from '@puzzle-widgets/core'
import type { Refusal } from '@puzzle-widgets/core/internal/race'
import { JSON_TYPE, type Answer } from './route.js'

const STATUS: { [Code in PuzzleErrorCode]?: number } = {
  unauthorized: 401,
  'token-expired': 401,
  forbidden: 403,
  'origin-refused': 403,
  'not-found': 404,
  'input-too-large': 413,
  'store-full': 413,
  'rate-limited': 429,
  'server-error': 500,
}

const EXTRA_HEADERS: Record<number, object> = {
  401: { 'www-authenticate': 'Bearer' },
  429: { 'retry-after': '1' },
}

const headersFor = (type: string) => ({
  'content-type': type,
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
})

function sendText(response: ServerResponse, status: number, type: string, text: string): void {
  const length = { 'content-length': Buffer.byteLength(text) }
  response.writeHead(status, { ...headersFor(type), ...EXTRA_HEADERS[status], ...length }).end(text)
}

export function sendRefusal(response: ServerResponse, refusal: Refusal): void {
  // Half an answer must not pass for a whole one.
  if (response.headersSent) return void response.destroy()
  sendText(response, STATUS[refusal.code] ?? 400, JSON_TYPE, JSON.stringify(refusal))
}

export async function sendAnswer(response: ServerResponse, answer: Answer): Promise<void> {
  if ('json' in answer) return sendText(response, 200, JSON_TYPE, JSON.stringify(answer.json))
  const { type, pieces } = answer
  // Most answers are one piece, and a failure to make it can still be told as an error.
  const [first, second] = [await pieces.next(), await pieces.next()]
  if (second.done) return sendText(response, 200, type, first.value ?? '')
  response.writeHead(200, headersFor(type)).write(first.value + second.value)
  await pipeline({ [Symbol.asyncIterator]: () => pieces }, response)
}
