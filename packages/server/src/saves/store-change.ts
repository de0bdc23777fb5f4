/** It is stored whole or not at all. */
export interface StoreChange {
  owner: string
  /** The JSON text for each key, or nothing to delete the key. */
  values: Map<string, string | undefined>
}

export interface QueuedChange extends StoreChange {
  resolve(): void
  reject(error: unknown): void
}

export const deletionOf = (keys: string[]): StoreChange['values'] =>
  new Map(keys.map((key) => [key, undefined]))
