import type { Clock } from './time/clock.js'

export interface Cache<Value> {
  get(key: string): Value | undefined
  set(key: string, value: Value): void
  /** Without a key, it drops everything. */
  drop(key?: string): void
  /** Drops what was set more than a lifetime ago. */
  prune(): void
}

/** For what is costly to work out, and can always be worked out again. */
export function createCache<Value>(clock: Clock, lifetime: number): Cache<Value> {
  const entries = new Map<string, { value: Value; at: number }>()
  return {
    get: (key) => entries.get(key)?.value,
    set: (key, value) => void entries.set(key, { value, at: clock.now() }),
    drop: (key) => void (key === undefined ? entries.clear() : entries.delete(key)),
    prune(): void {
      for (const [key, { at }] of entries) if (Math.abs(clock.now() - at) > lifetime) entries.delete(key)
    },
  }
}

/** Everybody who asks for a key shares one load. One that fails is not kept. */
export function loadOnce<Value>(
  cache: Cache<Promise<Value>>,
  key: string,
  load: () => Promise<Value>,
): Promise<Value> {
  const known = cache.get(key)
  if (known) return known
  const loading = load()
  cache.set(key, loading)
  loading.catch(() => cache.drop(key))
  return loading
}
