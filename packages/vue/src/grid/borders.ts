/** The classes that draw a heavy line where a cell's neighbour on the right or below is in another region. */
export function borderClasses(regions: readonly number[], cols: number, cell: number): string[] {
  const bordersOn = (other: number) => other < regions.length && regions[other] !== regions[cell]
  return [
    ...((cell + 1) % cols > 0 && bordersOn(cell + 1) ? ['pw-edge-right'] : []),
    ...(bordersOn(cell + cols) ? ['pw-edge-bottom'] : []),
  ]
}
