/**
 * The overview is the small entries that every card needs, in one listing: settings, bookmarks and the
 * summary of results. The folder is named after the settings, which stored data already has there.
 */
export const OVERVIEW = 'preferences/'

/** Endings that the host's `submit` has not taken yet. */
export const UNSENT = 'unsent/'

/** Any text as one part of a key: printable ASCII, with no slash. Unlike URL escaping, it never throws. */
export function keyPart(text: string | number = ''): string {
  return String(text).replace(/[^\w.-]/g, (character) => `~${character.charCodeAt(0).toString(16)}~`)
}

export const userPrefix = (userId?: string | number): string => `user:${keyPart(userId)}/`

export const uniqueId = (): string => [0, 1].map(() => Math.random().toString(36).slice(2, 10)).join('')

/** A short stand-in for text of any length (FNV-1a). */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash >>> 0).toString(36)
}

export function splitKey(key: string): [path: string, name: string] {
  const end = key.lastIndexOf('/') + 1
  return [key.slice(0, end), key.slice(end)]
}

/** The slot that holds a game's folder. */
export const slotOf = (path: string) => splitKey(path.slice(0, -1))[0]
