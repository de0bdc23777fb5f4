import type { IncomingMessage } from 'node:http'
import type { Context } from '../context.js'
import type { User } from '../sign-in/identity.js'

export interface Call {
  user: User
  request: IncomingMessage
  query: URLSearchParams
  /** The path's last part, where the route has `:id`. */
  id: string
}

/** A long answer comes in pieces, and each is made only when the client has taken those before it. */
export type Answer = { json: unknown } | { type: string; pieces: AsyncIterator<string, void> }

export interface Route {
  method: 'GET' | 'POST' | 'DELETE'
  /** Under `/puzzle-widgets/`. */
  path: string
  isForAdmins?: boolean
  answer(context: Context, call: Call): Promise<Answer>
}

export const JSON_TYPE = 'application/json; charset=utf-8'
