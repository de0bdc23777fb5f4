import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: 'linha {row}, coluna {column}',
  row: 'na linha {list}',
  rows: 'nas linhas {list}',
  column: 'na coluna {list}',
  columns: 'nas colunas {list}',
  hinted: '{content}, célula marcada',
  explain: 'Explicar',
  apply: 'Aplicar',
  erase: 'Retirar',
  readOn: 'Ver a mensagem inteira',
  mistake: 'Há um erro na {cell}.',
  mistakes: 'Há erros, o primeiro na {cell}.',
  erased: 'Retirado.',
  answer: 'Não há dedução curta aqui. O próximo passo está na {cell}.',
  answered: 'Feito: {cell}.',
  tourTitle: 'Um jogo guiado',
  tourWrong: 'Isso ainda não. {instruction}',
} satisfies TranslationOf<typeof useGridText>
