/**
 * Each folder under packages/core/src, and the others that it may import, at run time or for types. A file
 * belongs to the longest path here that contains it. Tests and `testing/` folders are exempt.
 */
export const CORE_FOLDERS = {
  game: [],
  records: ['game'],
  saves: ['game', 'records', 'sliding', 'sudoku/model', 'sudoku/play'],
  sliding: ['game'],
  'sudoku/constraints': ['game'],
  'sudoku/model': ['game', 'sudoku/constraints'],
  'sudoku/play': ['game', 'sudoku/model'],
  'sudoku/text': ['game', 'sudoku/constraints', 'sudoku/model'],
  'sudoku/text/import': ['game', 'sudoku/constraints', 'sudoku/model', 'sudoku/text'],
  'sudoku/solver': ['game', 'sudoku/constraints', 'sudoku/model', 'sudoku/text'],
  'sudoku/logic/candidates': ['game', 'sudoku/constraints', 'sudoku/model'],
  'sudoku/logic/techniques': ['sudoku/constraints', 'sudoku/model', 'sudoku/logic/candidates'],
  'sudoku/logic': [
    'game',
    'sudoku/model',
    'sudoku/play',
    'sudoku/text',
    'sudoku/solver',
    'sudoku/logic/candidates',
    'sudoku/logic/techniques',
  ],
  'sudoku/generator': [
    'game',
    'sudoku/constraints',
    'sudoku/model',
    'sudoku/solver',
    'sudoku/logic/candidates',
    'sudoku/logic/techniques',
    'sudoku/logic',
  ],
  'sudoku/practice': [
    'sudoku/model',
    'sudoku/solver',
    'sudoku/logic/candidates',
    'sudoku/logic',
    'sudoku/generator',
  ],
  race: ['game', 'sliding', 'sudoku/model', 'sudoku/play'],
}
