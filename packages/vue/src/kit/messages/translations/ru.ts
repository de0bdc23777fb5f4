import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: 'строка {row}, столбец {column}',
  row: 'в строке {list}',
  rows: 'в строках {list}',
  column: 'в столбце {list}',
  columns: 'в столбцах {list}',
  hinted: '{content}, отмечено',
  explain: 'Объяснить',
  apply: 'Выполнить',
  erase: 'Убрать',
  readOn: 'Показать весь текст',
  mistake: 'Есть ошибка: {cell}.',
  mistakes: 'Есть ошибки. Первая: {cell}.',
  erased: 'Убрано.',
  answer: 'Короткого объяснения здесь нет. Следующий шаг: {cell}.',
  answered: 'Готово: {cell}.',
  tourTitle: 'Учебная партия',
  tourWrong: 'Пока не это. {instruction}',
} satisfies TranslationOf<typeof useGridText>
