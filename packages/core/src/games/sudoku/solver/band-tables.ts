// A band is three rows of a 9×9 grid: 27 cells, as bit `row * 9 + column` of a mask. A triad is the three
// cells that a row shares with a box, and a band's nine triads are bit `row * 3 + box` of a smaller mask.

/** The first row, column and box of a band. */
const ROW = 0o777
const COLUMN = 0o001001001
const BOX = 0o007007007

/** The six ways in which a digit can take one triad in each row and each box. */
const ARRANGEMENTS = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421]

/** All but the last are indexed by nine bits. */
interface BandTables {
  /** A row's cells → the boxes that they lie in. */
  boxesOfRow: Int32Array
  /** A digit's triads → the cells of those that are part of some arrangement: locked candidates. */
  viableCells: Int32Array
  /** A digit's triads → the cells of those that are part of every arrangement. */
  certainCells: Int32Array
  /** A digit's columns → the cells of each column that is the only one in its box. */
  lockedColumns: Int32Array
  /** A cell → the other cells of its row and box. */
  peers: Int32Array
}

function cellsOfTriads(triads: number): number {
  let cells = 0
  for (let triad = 0; triad < 9; triad++) if (triads & (1 << triad)) cells |= 7 << (triad * 3)
  return cells
}

export function fillBandTables(tables: BandTables): void {
  const { boxesOfRow, viableCells, lockedColumns, certainCells, peers } = tables
  for (let bits = 0; bits < 512; bits++) {
    for (let box = 0; box < 3; box++) {
      const part = bits & (7 << (box * 3))
      if (part) boxesOfRow[bits] |= 1 << box
      if (!(part & (part - 1))) lockedColumns[bits] |= part * COLUMN
    }
    const fitting = ARRANGEMENTS.filter((triads) => (triads & bits) === triads)
    viableCells[bits] = cellsOfTriads(fitting.reduce((some, triads) => some | triads, 0))
    certainCells[bits] = cellsOfTriads(fitting.reduce((every, triads) => every & triads, bits))
  }
  for (let cell = 0; cell < 27; cell++) {
    const column = cell % 9
    peers[cell] = ((ROW << (cell - column)) | (BOX << (column - (column % 3)))) ^ (1 << cell)
  }
}
