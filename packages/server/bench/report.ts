export type Target = [words: string, isMet: boolean]

export function percentiles(delays: readonly number[]) {
  const sorted = delays.toSorted((a, b) => a - b)
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]
  return { p50: at(0.5), p99: at(0.99), max: at(1) }
}

export function describeDelays(delays: readonly number[]): string {
  const { p50, p99, max } = percentiles(delays)
  return `p50 ${p50.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms, max ${max.toFixed(0)} ms`
}
