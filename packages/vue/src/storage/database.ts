export const DATABASE = 'puzzle-widgets'
const TABLE = 'entries'

let connection: Promise<IDBDatabase> | undefined

export function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result))
    request.addEventListener('error', () => reject(request.error))
  })
}

const forget = () => void (connection = undefined)

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE, 1)
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: 'key' })
  const database = await resultOf(request)
  database.onclose = forget
  database.onversionchange = () => {
    database.close()
    forget()
  }
  return database
}

/**
 * The one table, in a new transaction. A connection that fails, or that must give way to a delete or an
 * upgrade, is opened again on next use.
 */
export async function openTable(mode?: IDBTransactionMode): Promise<IDBObjectStore> {
  try {
    return (await (connection ??= connect())).transaction(TABLE, mode).objectStore(TABLE)
  } catch (error) {
    forget()
    throw error
  }
}

export function commit(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve
    transaction.onabort = () => reject(transaction.error)
    // Left to commit by itself, a transaction waits for this page, which may be closing.
    transaction.commit?.()
  })
}
