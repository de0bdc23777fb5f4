import { distanceBetween, range } from '../../kit.js'
import { follow, suppose } from './consequences.js'
import { copyOf, edgeOf, OFF, ON, OPEN, pairOf, type Position } from './position.js'
import { disprove, type Proof } from './proof.js'

/** An edge, the value that it cannot have, and why. */
export interface Trial {
  edge: number
  value: number
  proof: Proof
}

export interface Question {
  /** The end of the player's line, and the cell that comes after it. */
  end: number
  next: number
  /** The other edges by which the line could leave its end. */
  wrongExits: number[]
  /** The edges of the solution. */
  used: Set<number>
}

/** In pieces: how much longer a proof may be that closes a wrong exit, or that lets the plain rules do so. */
const WORTH_OF_EXIT = 4
const WORTH_OF_UNLOCKING = 3

/** Of the trials that succeed, the one that does most for the line's next step with the least to imagine. */
export function mostHelpfulTrial(
  position: Position,
  { end, next, wrongExits, used }: Question,
): Trial | undefined {
  const { size } = position
  const settled = copyOf(position)
  follow(settled, range(size * size))
  const undecided = range(settled.edges.length).filter((edge) => settled.edges[edge] === OPEN)

  function worthOf({ edge, value }: Trial): number {
    if (wrongExits.includes(edge)) return WORTH_OF_EXIT
    const after = copyOf(settled)
    suppose(after, edge, value === ON ? OFF : ON)
    if (after.edges[edgeOf(end, next)] !== settled.edges[edgeOf(end, next)]) return WORTH_OF_UNLOCKING
    const decided = undecided.filter((other) => after.edges[other] !== OPEN).length
    return (Math.log2(decided) - distanceBetween(pairOf(edge, size)[0], end, size) / 2) / 2
  }

  const scored = [...new Set([...wrongExits, ...undecided])].flatMap((edge) => {
    const value = used.has(edge) ? OFF : ON
    const proof = disprove(position, edge, value)
    return proof ? { edge, value, proof, score: worthOf({ edge, value, proof }) - proof.length } : []
  })
  return scored.sort((one, other) => other.score - one.score)[0]
}
