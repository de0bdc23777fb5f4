// A host's own card, made of the headless games and the parts.
import { useSlidingPuzzle, useSudoku } from '@puzzle-widgets/vue'
import { SlidingBoard, SudokuBoard, SudokuRoot } from '@puzzle-widgets/vue/parts'
import { h } from 'vue'

export const OwnCard = {
  props: ['sudoku', 'sliding', 'onComplete'],
  setup(props) {
    const sudoku = useSudoku({ puzzle: props.sudoku })
    const sliding = useSlidingPuzzle({ puzzle: props.sliding, onComplete: props.onComplete })
    const layers = { under: () => h('rect', { x: 1, width: 2, height: 1, fill: 'gold' }) }
    return () =>
      h('div', { 'data-puzzle': 'own', style: { display: 'flex', gap: '8px', width: '900px' } }, [
        h(SudokuRoot, { game: sudoku, id: 'sudoku', style: { flex: 1 } }, () => h(SudokuBoard, null, layers)),
        h(SlidingBoard, { game: sliding, id: 'sliding', style: { flex: 1 } }),
        h(SudokuBoard, { puzzle: props.sudoku, id: 'still', style: { flex: 1 } }),
      ])
  },
}
