import { followsFrom, type Proof, type Proofs } from '../../../testing/patterns.oracle.js'

/** Each strong link joins the two colours, and needs one of its ends. */
const isColoringProof: Proof = (reading, step) => {
  const { links, sets } = step.pattern
  const colorOf = ({ cell }: { cell: number }) => sets.findIndex(({ cells }) => cells.includes(cell))
  const truths = links.filter(({ strong }) => strong).map(({ from, to }) => [from, to])
  const clash = links.find(({ strong }) => !strong)
  const fitsKind =
    step.kind === 'color-wrap'
      ? !!clash && [clash.from, clash.to, ...step.eliminations].every((each) => colorOf(each) === 0)
      : step.eliminations.every((struck) =>
          sets.every(({ cells }) => cells.some((cell) => reading.clash(struck, { ...struck, cell }))),
        )
  return (
    fitsKind &&
    truths.every(([from, to]) => colorOf(from) + colorOf(to) === 1) &&
    followsFrom(reading, step, truths)
  )
}

export const PROOFS: Proofs = {
  'simple-coloring': isColoringProof,
}
