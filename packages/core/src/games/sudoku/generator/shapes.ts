/** For at most 30 cells, which lets it work in bits. Drawing cages and regions calls it in its inner loop. */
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
