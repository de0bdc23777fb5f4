import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: 'ligne {row}, colonne {column}',
  row: 'la ligne {list}',
  rows: 'les lignes {list}',
  column: 'la colonne {list}',
  columns: 'les colonnes {list}',
  hinted: '{content}, case marquée',
  explain: 'Expliquer',
  apply: 'Appliquer',
  erase: 'Retirer',
  readOn: 'Afficher tout le message',
  mistake: 'Il y a une erreur en {cell}.',
  mistakes: 'Il y a des erreurs, la première en {cell}.',
  erased: 'C’est retiré.',
  answer: 'Pas de déduction simple ici. La suite se joue en {cell}.',
  answered: 'C’est fait\u00a0: {cell}.',
  tourTitle: 'Une partie guidée',
  tourWrong: 'Pas encore. {instruction}',
} satisfies TranslationOf<typeof useGridText>
