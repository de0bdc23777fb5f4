import '@puzzle-widgets/vue/elements'

const sudoku = document.createElement('sudoku-widget')
sudoku.difficulty = 'hard'
sudoku.paused = true
sudoku.addEventListener('complete', ({ detail }) => detail.puzzle.cells)
sudoku.addEventListener('error', ({ detail }) => detail.code)
sudoku.addEventListener('click', ({ clientX }) => clientX)
void sudoku.newGame({ size: 6 })

// @ts-expect-error -- no such level
sudoku.difficulty = 'brutal'
// @ts-expect-error -- only a sliding puzzle has tiles
sudoku.addEventListener('complete', ({ detail }) => detail.puzzle.tiles)
// @ts-expect-error -- no such size
void sudoku.newGame({ size: 5 })
