import type { StoreEntry } from '@puzzle-widgets/core'
import type { Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

export const fixturePath = (name: string) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url))

/** The entries of a fixture that has one to a line. */
export const readEntries = (name: string): StoreEntry[] =>
  readFileSync(fixturePath(name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

/** Reads the widgets' IndexedDB directly. */
function database(page: Page): Promise<StoreEntry[]> {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('puzzle-widgets')
        // Making it here would leave the widgets one without their table.
        opening.onupgradeneeded = () => opening.transaction?.abort()
        opening.onerror = () => resolve([])
        opening.onsuccess = () => {
          const all = opening.result.transaction('entries').objectStore('entries').getAll()
          all.onsuccess = () => resolve(all.result)
          opening.result.close()
        }
      }),
  )
}

/** Makes the database as every release so far did, with these entries in it. */
export function fillDatabase(page: Page, entries: StoreEntry[]): Promise<unknown> {
  return page.evaluate(
    (all) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('puzzle-widgets', 1)
        opening.onupgradeneeded = () => {
          const table = opening.result.createObjectStore('entries', { keyPath: 'key' })
          for (const entry of all) table.put(entry)
        }
        opening.onsuccess = () => resolve(opening.result.close())
      }),
    entries,
  )
}

export const storedValues = async (page: Page) => (await database(page)).map(({ value }) => value)

export const storedWins = async (page: Page) =>
  (await storedValues(page)).filter((value) => value.outcome === 'won')
