// The three routes of `createHttpStore`, which openapi.json describes.

import { PuzzleError } from '@puzzle-widgets/core'
import { userPrefix } from '@puzzle-widgets/core/internal/saves'
import * as v from 'valibot'
import type { Context } from '../context.js'
import { parseJson, readBody } from '../http/body.js'
import { JSON_TYPE, type Answer, type Call, type Route } from '../http/route.js'
import { LIMITS } from '../limits.js'
import { COSTS } from '../pace.js'
import type { User } from '../sign-in/identity.js'
import { parse } from '../transport/messages.js'
import { changeStore } from './changes.js'
import { readPage, readValue } from './pages.js'
import { deletionOf, type StoreChange } from './store-change.js'

const PIECE_LENGTH = 64 * 1024
/** Writing a row costs about as much as reading so many. */
const WRITE_FACTOR = 5

const KEY = v.pipe(
  v.string(),
  v.regex(
    new RegExp(`^[ -~]{1,${LIMITS.keyLength}}$`),
    `1 to ${LIMITS.keyLength} printable ASCII characters`,
  ),
)

const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.maxLength(LIMITS.keysPerRequest, `up to ${LIMITS.keysPerRequest} items`))

const LIST = v.object({ prefix: KEY })
const SET = v.object({ entries: listOf(v.object({ key: KEY, value: v.unknown() })) })
const DELETE = v.object({ keys: listOf(KEY) })

/** Rows are found by the token alone. This check tells a page that somebody else has signed in. */
function checkOwn({ sub }: User, keys: string[]): void {
  const expected = userPrefix(sub)
  if (keys.every((key) => key.startsWith(expected))) return
  const message = `This token's keys start with "${expected}". Pass its "sub" as user-id.`
  throw new PuzzleError('forbidden', message, { expected })
}

function textOf(value: unknown): string {
  try {
    return JSON.stringify(value)
  } catch {
    throw new PuzzleError('invalid-message', 'A value is nested too deeply.')
  }
}

/** Reads a request's body, and answers it in the user's turn. */
function withBody<Body>(
  schema: v.GenericSchema<unknown, Body>,
  answer: (context: Context, user: User, body: Body) => Promise<Answer>,
) {
  return async (context: Context, { request, user }: Call): Promise<Answer> => {
    const { http } = context.pace
    const bytes = await readBody(request)
    return http.run(user.id, () => {
      http.charge(user.id, COSTS.move + bytes.length * COSTS.byte)
      return http.timed(user.id, () => answer(context, user, parse(schema, parseJson(bytes), 'The body')))
    })
  }
}

async function* listing({ pace: { http }, database: { queries } }: Context, owner: string, prefix: string) {
  let [piece, separator, after] = ['[', '', undefined as string | undefined]
  for (let isDone = false; !isDone;) {
    const { rows, isLast } = await http.run(owner, () => readPage(queries, owner, prefix, after))
    for (const { key, value: small } of rows) {
      const value = small ?? (await http.run(owner, () => readValue(queries, owner, key)))
      if (value === undefined) continue
      http.charge(owner, COSTS.row + (key.length + value.length) * COSTS.byte)
      piece += `${separator}{"key":${JSON.stringify(key)},"value":${value}}`
      separator = ','
      if (small === null) await http.pause(owner)
      if (piece.length < PIECE_LENGTH) continue
      yield piece
      piece = ''
    }
    ;[isDone, after] = [isLast, rows.at(-1)?.key]
    if (!isDone) await http.pause(owner)
  }
  yield `${piece}]`
}

async function change(context: Context, user: User, values: StoreChange['values']): Promise<Answer> {
  checkOwn(user, [...values.keys()])
  context.pace.http.charge(user.id, COSTS.request + values.size * COSTS.row * WRITE_FACTOR)
  await changeStore(context, { owner: user.id, values })
  return { json: null }
}

export const STORE_ROUTES: Route[] = [
  {
    method: 'POST',
    path: 'store/list',
    answer: withBody(LIST, async (context, user, { prefix }) => {
      checkOwn(user, [prefix])
      return { type: JSON_TYPE, pieces: listing(context, user.id, prefix) }
    }),
  },
  {
    method: 'POST',
    path: 'store/set',
    // Of two entries with one key, the later counts.
    answer: withBody(SET, (context, user, { entries }) =>
      change(context, user, new Map(entries.map(({ key, value }) => [key, textOf(value)]))),
    ),
  },
  {
    method: 'POST',
    path: 'store/delete',
    answer: withBody(DELETE, (context, user, { keys }) => change(context, user, deletionOf(keys))),
  },
]
