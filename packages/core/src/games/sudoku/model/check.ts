import { oneOf } from '../../../game/options.js'
import { CAGES } from '../constraints/cages.js'
import type { CarriedRules, Conflict, Constraint } from '../constraints/constraint.js'
import { malformed } from '../constraints/malformed.js'
import { REGIONS } from '../constraints/regions.js'
import { checkGrid, type Sudoku } from './puzzle.js'
import { describeVariant, sizesOf, VARIANTS } from './variants.js'

const CONSTRAINTS: readonly Constraint[] = [REGIONS, CAGES]

const MAX_REMEMBERED = 16

const recent = new Map<string, CarriedRules>()

/** What is compiled from rules is kept by their identity. So equal rules that were met lately become the same. */
function intern(size: number, rules: CarriedRules): CarriedRules {
  const key = size + JSON.stringify(rules)
  const known = recent.get(key) ?? rules
  recent.delete(key)
  recent.set(key, known)
  if (recent.size > MAX_REMEMBERED) recent.delete([...recent.keys()][0])
  return known
}

/** Turns an unchecked object into a well-formed puzzle. It may still have clashes, or no solution. */
export function checkSudoku(input: Partial<Sudoku> | null): Sudoku {
  const grid = checkGrid(input, VARIANTS)
  const { size, variant } = grid
  const { carries } = describeVariant(variant)
  if (carries) oneOf('size', size, sizesOf(variant))
  const rules: CarriedRules = {}
  for (const { field, check } of CONSTRAINTS) {
    const data = input?.[field] ?? undefined
    const need = carries?.[field]
    if (need && data !== undefined) Object.assign(rules, { [field]: check(data, size) })
    else if (need === 'required')
      throw malformed(`A ${variant} puzzle must have ${field}.`, { option: field })
    else if (data !== undefined && data.length !== 0) {
      const expected = VARIANTS.filter((other) => describeVariant(other).carries?.[field]).join(', ')
      const message = `A ${variant} puzzle has no ${field}. The variants that do: ${expected}.`
      throw malformed(message, { option: field, expected })
    }
  }
  return carries ? { ...grid, ...intern(size, rules) } : grid
}

/** Where a board breaks its constraints, beyond the repeats in its houses. */
export const violationsIn = (puzzle: Sudoku): Conflict[] =>
  CONSTRAINTS.flatMap((constraint) => constraint.violations?.(puzzle) ?? [])
