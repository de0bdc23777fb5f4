import { CompiledQuery } from 'kysely'
import type { Queries } from './schema.js'

/** For the statements of every move, where building the SQL anew would cost more than running it. */
export const run = async <Row>(queries: Queries, sql: string, values: unknown[]): Promise<Row[]> =>
  (await queries.executeQuery<Row>(CompiledQuery.raw(sql, values))).rows
