const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

export const dot = (a: readonly number[], b: readonly number[]): number =>
  sum(a.map((value, at) => value * b[at]))

export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b)
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)]
}

export const rounded = (value: number): number => Number(value.toPrecision(3))

/** Ranks measured from their mean. Ties share the mean of their ranks. */
function centredRanks(values: readonly number[]): number[] {
  const sorted = [...values].sort((a, b) => a - b)
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - values.length + 1) / 2)
}

export function spearman(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [first, second].map(centredRanks)
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))
}

/** The weights for which each row's dot product is nearest to its target, by the normal equations. */
export function leastSquares(rows: readonly number[][], targets: readonly number[]): number[] {
  const columns = rows[0].map((_, at) => rows.map((row) => row[at]))
  let system = columns.map((column) => [...columns, targets].map((other) => dot(column, other)))
  for (let at = 0; at < columns.length; at++) {
    const pivot = system[at].map((value) => value / system[at][at])
    system = system.map((row, index) =>
      index === at ? pivot : row.map((value, k) => value - row[at] * pivot[k]),
    )
  }
  return system.map((row) => row[columns.length])
}
