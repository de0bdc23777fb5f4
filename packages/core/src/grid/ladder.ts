// Solving as a person does: always with the easiest technique that finds something.

export const LEVELS = ['easy', 'medium', 'hard'] as const

export type Level = (typeof LEVELS)[number]

export interface Technique<Position, Step> {
  /** The easiest level whose puzzles may need it. */
  level: Level
  /** One deduction that is certain, if there is any. It leaves the position as it is. */
  find(position: Position): Step | undefined
}

/** A position is what is known so far, in whatever form suits the techniques. */
export interface Ladder<Puzzle, Position, Step> {
  start(puzzle: Puzzle): Position
  /** Easiest first. */
  techniques: readonly Technique<Position, Step>[]
  /** Adds what a step found to the position. */
  apply(position: Position, step: Step): void
  isSolved(position: Position): boolean
}

/** The easiest step from a position, with its level. */
export function nextStep<Position, Step>(
  { techniques }: Pick<Ladder<never, Position, Step>, 'techniques'>,
  position: Position,
  upTo: Level = 'hard',
): { step: Step; level: Level } | undefined {
  for (const { level, find } of techniques) {
    if (LEVELS.indexOf(level) > LEVELS.indexOf(upTo)) break
    const step = find(position)
    if (step !== undefined) return { step, level }
  }
  return undefined
}

/** Takes steps until the position is solved or no technique up to that level helps. It changes the position. */
export function climb<Position, Step>(
  ladder: Ladder<never, Position, Step>,
  position: Position,
  upTo: Level = 'hard',
): { steps: Step[]; solved: boolean; level: Level } {
  const steps: Step[] = []
  let hardest = 0
  while (!ladder.isSolved(position)) {
    const found = nextStep(ladder, position, upTo)
    if (!found) break
    ladder.apply(position, found.step)
    steps.push(found.step)
    hardest = Math.max(hardest, LEVELS.indexOf(found.level))
  }
  return { steps, solved: ladder.isSolved(position), level: LEVELS[hardest] }
}
