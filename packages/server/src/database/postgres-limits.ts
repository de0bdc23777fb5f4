// How PostgreSQL is told to give up on a slow statement, and on a transaction whose instance has gone quiet.

import type pg from 'pg'
import type { Waits } from '../limits.js'

export type Query = (text: string, values?: unknown[]) => Promise<pg.QueryResult>

/** The first comes before our own deadline, so only silence reaches that. The second frees a hung instance's rooms. */
export const setLimits = (scope: 'session' | 'local', waits: Waits): string =>
  `set ${scope} statement_timeout = ${waits.statement}; ` +
  `set ${scope} idle_in_transaction_session_timeout = ${waits.answer}`

/**
 * For a connection through a pooler, whose session may be somebody else's once a transaction ends. The limits
 * travel with `begin`, so a transaction takes no more round trips. A lone statement gets a transaction of its own.
 */
export function limitEachTransaction(query: Query, waits: Waits): Query {
  const begin = (text: string) => query(`${text}; ${setLimits('local', waits)}`)
  let isInTransaction = false

  async function queryAlone(text: string, values?: unknown[]) {
    try {
      await begin('begin')
      return await query(text, values)
    } finally {
      // After a failure, PostgreSQL takes this for a rollback.
      await query('commit')
    }
  }

  return (text, values) => {
    if (/^(begin$|start transaction)/.test(text)) {
      isInTransaction = true
      return begin(text)
    }
    if (text === 'commit' || text === 'rollback') {
      isInTransaction = false
      return query(text)
    }
    return isInTransaction ? query(text, values) : queryAlone(text, values)
  }
}
