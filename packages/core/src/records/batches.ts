/** Enough to hide a store's latency, and too few to flood a backend with connections. */
const AT_ONCE = 40

export async function inBatches<T>(items: readonly T[], write: (item: T) => Promise<unknown>): Promise<void> {
  for (let first = 0; first < items.length; first += AT_ONCE) {
    await Promise.all(items.slice(first, first + AT_ONCE).map(write))
  }
}
