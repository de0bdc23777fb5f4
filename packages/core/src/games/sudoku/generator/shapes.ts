// Cells as a map: which touch which.

export function neighboursOf(cell: number, size: number): number[] {
  const neighbours = []
  if (cell >= size) neighbours.push(cell - size)
  if (cell % size > 0) neighbours.push(cell - 1)
  if (cell % size < size - 1) neighbours.push(cell + 1)
  if (cell < size * (size - 1)) neighbours.push(cell + size)
  return neighbours
}

/** Of at most 30 cells. */
export function isConnected(cells: readonly number[], size: number): boolean {
  let reached = 1
  for (let waiting = 1; waiting;) {
    const cell = cells[31 - Math.clz32(waiting & -waiting)]
    waiting &= waiting - 1
    for (let at = 1; at < cells.length; at++) {
      const gap = Math.abs(cells[at] - cell)
      if (gap !== size && (gap !== 1 || Math.max(cells[at], cell) % size === 0)) continue
      waiting |= (1 << at) & ~reached
      reached |= 1 << at
    }
  }
  return reached === (1 << cells.length) - 1
}
