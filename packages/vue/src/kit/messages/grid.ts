import { defineText } from '../define-text.js'

/** What every game that is built from the kit says. */
export const useGridText = defineText(
  'grid',
  {
    cell: 'row {row}, column {column}',
    row: 'row {list}',
    rows: 'rows {list}',
    column: 'column {list}',
    columns: 'columns {list}',
    hinted: '{content}, marked',
    explain: 'Explain',
    apply: 'Do it',
    erase: 'Take it back',
    readOn: 'Show the whole message',
    mistake: 'There is a mistake at {cell}.',
    mistakes: 'There are mistakes, first at {cell}.',
    erased: 'Taken back.',
    answer: 'No short reason leads on from here. The next step is at {cell}.',
    answered: 'Done: {cell}.',
    tourTitle: 'A guided game',
    tourWrong: 'Not that yet. {instruction}',
  },
  import.meta.glob('./translations/*.ts', { import: 'grid' }),
)
