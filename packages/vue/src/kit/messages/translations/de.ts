import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: 'Zeile {row}, Spalte {column}',
  row: 'Zeile {list}',
  rows: 'Zeilen {list}',
  column: 'Spalte {list}',
  columns: 'Spalten {list}',
  hinted: '{content}, markiert',
  explain: 'Erklären',
  apply: 'Ausführen',
  erase: 'Zurücknehmen',
  readOn: 'Ganzen Text zeigen',
  mistake: 'In {cell} ist ein Fehler.',
  mistakes: 'Es gibt Fehler, der erste ist in {cell}.',
  erased: 'Zurückgenommen.',
  answer: 'Hier hilft kein einfacher Schluss. Der nächste Schritt ist in {cell}.',
  answered: 'Erledigt: {cell}.',
  tourTitle: 'Spiel mit Anleitung',
  tourWrong: 'Das noch nicht. {instruction}',
} satisfies TranslationOf<typeof useGridText>
