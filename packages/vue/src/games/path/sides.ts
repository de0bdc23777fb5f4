type Side = 'up' | 'right' | 'down' | 'left'

/** On which side of a cell its neighbour lies. */
export const sideOf = (cell: number, next: number): Side =>
  next === cell + 1 ? 'right' : next === cell - 1 ? 'left' : next > cell ? 'down' : 'up'
