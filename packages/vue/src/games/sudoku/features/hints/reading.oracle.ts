// Reads English hints back, as a player would: from the words, the board and what is drawn on it.

import { range } from '@puzzle-widgets/core/internal'
import { geometryOf } from '@puzzle-widgets/core/internal/sudoku'
import { drawStep } from './draw.js'

export const same = (first, second) => String([...first].sort()) === String([...second].sort())
export const numbersIn = (text) => String(text).match(/\d+/g).map(Number)
export const sumOf = (numbers) => numbers.reduce((sum, each) => sum + each, 0)

/** A step on a 9×9 board, with all that its sentences can be held to. */
export function lessonOf(step, position, solution) {
  const { puzzle, values, eliminated } = position
  const { peers, units } = geometryOf(puzzle)
  const options = values.map((value, cell) =>
    range(value ? 0 : 9, 1).filter(
      (digit) =>
        !peers[cell].some((peer) => values[peer] === digit) &&
        !eliminated.some((struck) => struck.cell === cell && struck.digit === digit),
    ),
  )
  const { roles, sets = [] } = drawStep(step, position)
  const drawnAs = (role) => [...roles.keys()].filter((cell) => roles.get(cell) === role)
  return {
    step,
    position,
    puzzle,
    solution,
    options,
    units,
    outlined: drawnAs('key'),
    dashed: drawnAs('second'),
    sets: Object.fromEntries(sets.map(({ name, cells }) => [name, cells])),
    places: (unit, digit, marks = options) => units[unit].cells.filter((cell) => marks[cell].includes(digit)),
    holders: (cells, digit) => cells.filter((cell) => options[cell].includes(digit)),
    digitsOf: (cells) => [...new Set(cells.flatMap((cell) => options[cell]))],
    seesAll: (cell, others) => others.every((other) => peers[cell].includes(other)),
    clashes: (cell, digit, other, otherDigit) =>
      cell === other ? digit !== otherDigit : digit === otherDigit && peers[cell].includes(other),
  }
}

/** Cells become `#12`, a choice of cells `#12/13`, and units `<3>`, by their place in the geometry. */
function encode(text, { units, puzzle }) {
  return text
    .replace(/row (\d), column (\d)/g, (_, row, column) => `#${row * 9 + +column - 10}`)
    .replace(/(?<=#\d+)(?:, or | or |, )#/g, '/')
    .replace(/(row|column|box|region|diagonal) (\d)/g, (_, kind, number) => {
      const nameOf = (unit) => (unit === 'box' && puzzle.regions ? 'region' : unit)
      return `<${units.findIndex(({ unit, index }) => nameOf(unit) === kind && index === number - 1)}>`
    })
}

/** Whether the text has one of the forms, names only units that the puzzle has, and all that it claims holds. */
export function isTrue(text, lesson, forms) {
  const encoded = encode(text, lesson)
  if (/<-1>| {2}| [.,]|undefined|NaN/.test(encoded)) return false
  const claims = forms.flatMap(([form, holds]) => {
    const parts = form.exec(encoded)?.slice(1)
    return parts ? [holds(...parts.map((part) => (/^\d+$/.test(part) ? Number(part) : part)))] : []
  })
  return claims.length > 0 && claims.every(Boolean)
}

/** Every way to give the cells digits that do not clash. */
export function* fillings(lesson, cells, chosen = []) {
  if (chosen.length === cells.length) return yield chosen
  const cell = cells[chosen.length]
  for (const digit of lesson.options[cell])
    if (!chosen.some((other, at) => lesson.clashes(cell, digit, cells[at], other)))
      yield* fillings(lesson, cells, [...chosen, digit])
}
