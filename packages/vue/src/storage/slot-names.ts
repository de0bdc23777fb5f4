import type { RecordStore } from '@puzzle-widgets/core'

const claims = new WeakMap<RecordStore, Set<string>>()

/** A short stand-in for text of any length (FNV-1a). */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash >>> 0).toString(36)
}

/** Numbers look-alike widgets on a page in the order of mounting, so that they keep separate games. */
export function claimNumber(store: RecordStore, name: string): { number: number; release(): void } {
  const taken = claims.get(store) ?? new Set()
  claims.set(store, taken)
  let number = 1
  while (taken.has(`${name} ${number}`)) number++
  taken.add(`${name} ${number}`)
  return { number, release: () => void taken.delete(`${name} ${number}`) }
}
