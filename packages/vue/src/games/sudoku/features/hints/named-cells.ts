interface NamedCell {
  cell: number
  start: number
  end: number
}

/** Where a text names cells, given each cell's name. "Row 1, column 1" is not found in "row 1, column 12". */
export function namedCells(text: string, names: readonly string[]): NamedCell[] {
  const runsOn = (at: number) => /^\d\d$/.test(text.slice(at - 1, at + 1))
  return names.flatMap((name, cell) => {
    const found = []
    for (let start = name ? text.indexOf(name) : -1; start >= 0; start = text.indexOf(name, start + 1)) {
      const end = start + name.length
      if (!runsOn(start) && !runsOn(end)) found.push({ cell, start, end })
    }
    return found
  })
}
