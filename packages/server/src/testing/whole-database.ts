import { randomBytes } from 'node:crypto'
import pg from 'pg'
import { onTestFinished } from 'vitest'
import { POSTGRES_URL } from './storage.js'

/** Runs a statement on a connection of its own. */
export async function queryOnce(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url)
  await client.connect()
  return (await client.query(text).finally(() => client.end())).rows
}

/** The URL of an empty database, for tools that cannot be pointed at a schema. It is dropped after the test. */
export async function createWholeDatabase(): Promise<string> {
  const name = `test_${randomBytes(8).toString('hex')}`
  const server = POSTGRES_URL ?? ''
  await queryOnce(server, `create database ${name}`)
  onTestFinished(async () => void (await queryOnce(server, `drop database ${name} with (force)`)))
  return Object.assign(new URL(server), { pathname: name }).href
}
