import type { StoreEntry } from '@puzzle-widgets/core'
import type { Page } from '@playwright/test'

/** Reads the widgets' IndexedDB directly, after putting `changes` into it. A widget must have made it. */
export function database(page: Page, changes: StoreEntry[] = []): Promise<StoreEntry[]> {
  return page.evaluate(
    (entries) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('puzzle-widgets')
        opening.onerror = reject
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('entries', 'readwrite')
          const table = transaction.objectStore('entries')
          for (const entry of JSON.parse(entries)) table.put(entry)
          const all = table.getAll()
          transaction.oncomplete = () => {
            opening.result.close()
            resolve(all.result)
          }
        }
      }),
    JSON.stringify(changes),
  )
}

export async function storedWins(page: Page) {
  return (await database(page)).map(({ value }) => value).filter((value) => value.outcome === 'won')
}
