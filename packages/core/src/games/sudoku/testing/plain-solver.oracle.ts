// A slow, obvious solver that shares no code with the real ones, not even the list of units.

import type { Sudoku } from '../model/puzzle.js'

const BOX_WIDTH = { 4: 2, 6: 3, 9: 3, 12: 4, 16: 4 }

function groupsOf({ size, variant }: Sudoku, cell: number): string[] {
  const row = Math.floor(cell / size)
  const column = cell % size
  const width = BOX_WIDTH[size]
  const groups = [`row ${row}`, `column ${column}`]
  if (variant !== 'latin')
    groups.push(`box ${Math.floor((row * width) / size)} ${Math.floor(column / width)}`)
  if (variant === 'diagonal' && row === column) groups.push('falling')
  if (variant === 'diagonal' && row + column === size - 1) groups.push('rising')
  return groups
}

/** Each group of cells, and a function for the digits that a cell of `cells` could hold just now. */
function rulesOf(puzzle: Sudoku, cells: readonly number[]) {
  const members = new Map<string, number[]>()
  const names = cells.map((_, cell) => groupsOf(puzzle, cell))
  names.forEach((own, cell) => own.forEach((name) => members.set(name, [...(members.get(name) ?? []), cell])))
  const seen = names.map((own, cell) =>
    own.flatMap((name) => members.get(name) ?? []).filter((other) => other !== cell),
  )
  const digits = Array.from({ length: puzzle.size }, (_, at) => at + 1)
  const allowed = (cell: number) =>
    digits.filter((digit) => seen[cell].every((other) => cells[other] !== digit))
  return { groups: [...members.values()], digits, allowed }
}

export function isSolutionOf(puzzle: Sudoku, solution: readonly number[]): boolean {
  const { allowed } = rulesOf(puzzle, solution)
  return puzzle.cells.every(
    (clue, cell) => (!clue || clue === solution[cell]) && allowed(cell).includes(solution[cell]),
  )
}

/** With `canGuess` false it uses naked and hidden singles alone, and counts 0 if they do not finish. */
export function countPlainly(puzzle: Sudoku, limit: number, canGuess = true): number {
  const cells = [...puzzle.cells]
  const { groups, digits, allowed } = rulesOf(puzzle, cells)
  if (cells.some((clue, cell) => clue && !allowed(cell).includes(clue))) return 0

  /** The shortest list of [cell, digit] pairs of which one must be right, or nothing if the grid is full. */
  function fewestChoices(): number[][] | undefined {
    const options = cells.map((value, cell) => (value ? [] : allowed(cell)))
    const lists = options.flatMap((own, cell) => (cells[cell] ? [] : [own.map((digit) => [cell, digit])]))
    if (lists.every((list) => list.length > 1)) {
      for (const group of groups) {
        for (const digit of digits.filter((digit) => group.every((cell) => cells[cell] !== digit))) {
          lists.push(group.filter((cell) => options[cell].includes(digit)).map((cell) => [cell, digit]))
        }
      }
    }
    return lists.sort((a, b) => a.length - b.length)[0]
  }

  function count(wanted: number): number {
    const choices = fewestChoices()
    if (!choices) return 1
    if (choices.length > 1 && !canGuess) return 0
    let found = 0
    for (const [cell, digit] of choices) {
      cells[cell] = digit
      if (found < wanted) found += count(wanted - found)
      cells[cell] = 0
    }
    return found
  }
  return count(limit)
}
