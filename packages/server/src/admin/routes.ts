// What an admin's token allows, within its own league. docs/administration.md describes it.

import { checkDate } from '@puzzle-widgets/core/internal'
import { BYTE_ORDER_MARK, csvLine } from '@puzzle-widgets/core/internal/records'
import * as v from 'valibot'
import type { Context } from '../context.js'
import type { Answer, Call, Route } from '../http/route.js'
import { LIMITS } from '../limits.js'
import { hostId } from '../sign-in/claims.js'
import type { User } from '../sign-in/identity.js'
import { parse, text } from '../transport/messages.js'
import { eraseUser } from './erase.js'
import { listResults, strikeResult, type Cursor, type ListedResult, type ResultFilter } from './results.js'

const PAGE = 100
const COLUMNS: (keyof ListedResult)[] = [
  'id',
  'date',
  'game',
  'kind',
  'user',
  'name',
  'team',
  'elapsed',
  'place',
  'finishedAt',
  'struck',
]

/** Reads a text with a function that throws if it is wrong. */
const readBy = <T>(read: (text: string) => T, expected: string) =>
  v.pipe(
    v.string(),
    v.rawTransform<string, T>(({ dataset, addIssue, NEVER }) => {
      try {
        return read(dataset.value)
      } catch {
        addIssue({ message: expected })
        return NEVER
      }
    }),
  )

const word = text(2 * LIMITS.idLength)
const time = v.pipe(v.number(), v.safeInteger())
const CURSOR = v.strictTuple([
  word,
  word,
  word,
  word,
  v.pipe(time, v.minValue(0), v.maxValue(2 ** 31 - 1)),
  time,
  word,
  word,
])
const writeCursor = (cursor: Cursor) => Buffer.from(JSON.stringify(cursor)).toString('base64url')
const readCursor = (cursor: string): Cursor =>
  v.parse(CURSOR, JSON.parse(Buffer.from(cursor, 'base64url').toString()))

const date = readBy((value) => checkDate('date', value), 'a date, such as 2027-01-31')
const pageSize = `a whole number, 1 to ${LIMITS.resultsPerPage}`

// It is strict, since a misspelt filter would otherwise list everything.
const QUERY = v.strictObject({
  format: v.optional(v.picklist(['json', 'csv'])),
  from: v.optional(date),
  to: v.optional(date),
  user: v.optional(hostId),
  limit: v.optional(
    v.pipe(
      v.string(),
      v.digits(pageSize),
      v.transform(Number),
      v.minValue(1, pageSize),
      v.maxValue(LIMITS.resultsPerPage, pageSize),
    ),
  ),
  after: v.optional(readBy(readCursor, 'the "next" of the page before')),
})

const cellOf = (value: ListedResult[keyof ListedResult]) =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : (value ?? undefined)

async function* csvPieces(context: Context, admin: User, filter: ResultFilter) {
  let head = BYTE_ORDER_MARK + csvLine(COLUMNS)
  let after: Cursor | undefined
  do {
    const { results, next } = await listResults(context, admin, filter, PAGE, after)
    yield head + results.map((result) => csvLine(COLUMNS.map((column) => cellOf(result[column])))).join('')
    ;[head, after] = ['', next]
    await context.pace.http.pause(admin.id)
  } while (after)
}

async function list(context: Context, { user: admin, query }: Call): Promise<Answer> {
  const { format, limit = PAGE, after, ...filter } = parse(QUERY, Object.fromEntries(query), 'The query')
  if (format === 'csv') return { type: 'text/csv; charset=utf-8', pieces: csvPieces(context, admin, filter) }
  const { results, next } = await listResults(context, admin, filter, limit, after)
  return { json: { results, next: next ? writeCursor(next) : null } }
}

async function strike(context: Context, { user: admin, id }: Call): Promise<Answer> {
  await strikeResult(context, admin, id)
  context.config.logger.info({ admin: admin.sub, result: id }, 'result struck')
  return { json: null }
}

async function erase(context: Context, { user: admin, id }: Call): Promise<Answer> {
  const erased = await eraseUser(context, admin, parse(hostId, id, 'The user’s id'))
  context.config.logger.info({ admin: admin.sub, ...erased }, 'user erased')
  return { json: erased }
}

export const ADMIN_ROUTES: Route[] = [
  { method: 'GET', path: 'admin/results', isForAdmins: true, answer: list },
  { method: 'DELETE', path: 'admin/results/:id', isForAdmins: true, answer: strike },
  { method: 'DELETE', path: 'admin/users/:id', isForAdmins: true, answer: erase },
]
