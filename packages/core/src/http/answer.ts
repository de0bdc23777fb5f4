// Finds the data in whatever a backend, or the host's own request function, has answered.

import { PuzzleError } from '../game/errors.js'
import { quote } from '../game/options.js'
import { isObject, isText } from '../records/format.js'

/** An answer that is an object, such as `{ code, msg, data }`. */
export type Envelope = Record<string, unknown>

interface FetchResponse {
  status: number
  redirected?: boolean
  text(): Promise<string>
}

const MOST_MESSAGE_LENGTH = 200

/** Cards report every failure of a store under one code, so the backend's own code is the `reason`. */
export const requestError = (url: string, cause: string, reason: string): PuzzleError =>
  new PuzzleError('storage-failed', `POST ${url} failed: ${cause}`, { reason })

const isEnvelope = (value: unknown): value is Envelope => isObject(value)

const isFetchResponse = (value: unknown): value is FetchResponse =>
  isEnvelope(value) && typeof value.status === 'number' && typeof value.text === 'function'

const isAxiosResponse = (value: unknown): value is { status: number; data: unknown } =>
  isEnvelope(value) && typeof value.status === 'number' && 'data' in value && 'headers' in value

/** The marks of success that the common admin templates use. */
export function reportsSuccess({ code, success, error }: Envelope): boolean {
  if (error || success === false) return false
  return code === undefined ? success === true || error === null : /^(0+|200)$/.test(String(code))
}

function refusal(url: string, body: unknown, status?: number): PuzzleError {
  const { code, msg, message = msg }: Envelope = isEnvelope(body) ? body : {}
  const hasCode = isText(code) || typeof code === 'number'
  const marks = [status && `status ${status}`, hasCode && `code ${quote(code)}`].filter(Boolean)
  const words = isText(message) ? ` It said: ${message.slice(0, MOST_MESSAGE_LENGTH)}` : ''
  const cause = `the answer has ${marks.join(' and ') || 'no sign of success'}.${words}`
  return requestError(url, cause, String(hasCode ? code : (status ?? 'unexpected-answer')))
}

/** For a request that threw. Axios throws for a bad status, and puts the response on its error. */
export function thrownError(url: string, thrown: unknown): PuzzleError {
  const { response, message = thrown, msg = message }: Envelope = Object(thrown)
  if (isAxiosResponse(response)) return refusal(url, response.data, response.status)
  return requestError(url, isText(msg) ? msg : quote(thrown), 'request-failed')
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

async function bodyOf(url: string, answer: unknown): Promise<unknown> {
  if (!isFetchResponse(answer) && !isAxiosResponse(answer)) return answer
  const body = isFetchResponse(answer) ? parsed(await answer.text()) : answer.data
  if (answer.status < 200 || answer.status > 299) throw refusal(url, body, answer.status)
  if (isFetchResponse(answer) && answer.redirected && body === '')
    throw requestError(url, 'it was redirected to an empty page. Has the session expired?', 'not-json')
  return body
}

/** Gives the data, which is `null` if there is none. It throws unless the answer is a clear success. */
export async function dataOf(
  url: string,
  answer: unknown,
  isSuccess: (envelope: Envelope) => boolean,
): Promise<unknown> {
  const body = await bodyOf(url, answer)
  if (body === null || body === '') return null
  if (Array.isArray(body)) return body
  if (isEnvelope(body)) {
    if (isSuccess(body)) return body.data ?? null
    throw refusal(url, body)
  }
  if (isText(body))
    throw requestError(url, `the answer is not JSON, and may be a login page: ${quote(body)}`, 'not-json')
  // Some interceptors show an error and then resolve with nothing.
  const cause = `the answer is ${quote(body)}. Expected: an array, null, or an envelope.`
  throw requestError(url, cause, 'unexpected-answer')
}
