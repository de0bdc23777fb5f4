import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: 'fila {row}, columna {column}',
  row: 'la fila {list}',
  rows: 'las filas {list}',
  column: 'la columna {list}',
  columns: 'las columnas {list}',
  hinted: '{content}, casilla marcada',
  explain: 'Explicar',
  apply: 'Aplicar',
  erase: 'Quitar',
  readOn: 'Ver todo el mensaje',
  mistake: 'Hay un error en la {cell}.',
  mistakes: 'Hay errores, el primero en la {cell}.',
  erased: 'Quitado.',
  answer: 'Aquí no hay una deducción corta. El siguiente paso está en la {cell}.',
  answered: 'Hecho: {cell}.',
  tourTitle: 'Una partida guiada',
  tourWrong: 'Eso todavía no. {instruction}',
} satisfies TranslationOf<typeof useGridText>
