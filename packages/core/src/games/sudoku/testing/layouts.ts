// The many ways in which people write one puzzle down.

import fc from 'fast-check'
import { range } from '../../../game/range.js'
import { boxShape } from '../constraints/houses.js'
import { digitSymbol } from '../model/digits.js'
import type { Sudoku } from '../model/puzzle.js'
import { SIZES, PLAIN_VARIANTS } from '../model/variants.js'

/** From empty to full, and with small digits only, since those grids are the easiest to mistake. */
export const anyPuzzle = fc
  .tuple(
    fc.constantFrom(...SIZES),
    fc.constantFrom(...PLAIN_VARIANTS),
    fc.constantFrom(0, 1, 10, 500),
    fc.boolean(),
  )
  .chain(([size, variant, weight, isSmall]) => {
    const digit = fc.integer({ min: 1, max: isSmall ? 4 : size })
    const cell = fc.oneof({ arbitrary: fc.constant(0), weight: 10 }, { arbitrary: digit, weight })
    const cells = fc.array(cell, { minLength: size * size, maxLength: size * size })
    return cells.map((values): Sudoku => ({ size, variant, cells: values }))
  })

/** The first choice half of the time, so that most layouts are odd in only a few ways. */
const usually = <T>(first: T, ...others: T[]) => fc.oneof(fc.constant(first), fc.constantFrom(...others))

export const anyLayout = fc.record({
  blank: usually('.', '0', '_', '*', 'x', '?', '-', '', '·'),
  digits: usually('upper', 'lower', 'numbers'),
  betweenCells: usually('', ' ', ',', ', ', ';', '\t', '|', ' | '),
  betweenBoxes: usually('', ' ', '|', ' | ', '│'),
  betweenRows: usually('\n', '\r\n', '\n\n', '', ' ', '/', ',', ',\n'),
  aroundRows: usually('', '[]', '""', '||'),
  rule: usually('', '---+---+---', '------', '-----------', '=======', '───┼───', '*-----*', '---|---|---'),
  afterName: usually(':', '\n', ': ', ' ', '', ':\n'),
  isWide: fc.constantFrom(false, false, false, true),
})

type Layout = typeof anyLayout extends fc.Arbitrary<infer Drawn> ? Drawn : never

export const toFullWidth = (plain: string): string =>
  plain.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0))

export function layOut({ size, variant, cells }: Sudoku, layout: Layout): string {
  const { blank, digits, betweenCells, betweenBoxes, betweenRows, aroundRows, rule } = layout
  const { width, height } = boxShape(size)
  const symbols = cells.map((digit) => {
    if (!digit) return blank || (/[,;\t]/.test(betweenCells) ? '' : '.')
    if (digits === 'numbers' && betweenCells) return String(digit)
    return digits === 'lower' ? digitSymbol(digit).toLowerCase() : digitSymbol(digit)
  })
  const rows = range(size).flatMap((row) => {
    const boxes = range(size / width).map((box) => symbols.slice(row * size + box * width).slice(0, width))
    const inner = boxes.map((box) => box.join(betweenCells)).join(betweenBoxes || betweenCells)
    const text = aroundRows.slice(0, 1) + inner + aroundRows.slice(1)
    return rule && row > 0 && row % height === 0 && betweenRows.includes('\n') ? [rule, text] : [text]
  })
  const grid = rows.join(betweenRows)
  return (
    (variant === 'classic' ? '' : variant + layout.afterName) + (layout.isWide ? toFullWidth(grid) : grid)
  )
}

/** What a slip of the hand, or a bad copy, leaves in a text. */
export const anyPiece = fc.constantFrom(
  ...'0159.xAg-_*,;|\t\n "[]{}:#<>\\u，５',
  '<game data="',
  'http://',
  '[Puzzle]\n',
  'latin',
)

export const anyEdits = fc.array(fc.tuple(fc.nat(), fc.nat(3), anyPiece), { maxLength: 4 })

export function damage(whole: string, edits: readonly [at: number, cut: number, added: string][]): string {
  return edits.reduce(
    (text, [at, cut, added]) =>
      text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut),
    whole,
  )
}
