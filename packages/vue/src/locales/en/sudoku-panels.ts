export default {
  symmetric: 'Symmetric clues',
  practise: 'Practise a technique',
  check: 'Check my entries',
  reveal: 'Show the solution',
  dockKeypad: 'Keep the keypad below',
  markWrong: 'Mark wrong entries at once',
  limit: 'End after three mistakes',
  nextGame: 'This applies from the next game.',
  fillNotes: 'Fill in all notes',
  notesFilled: 'All notes are filled in.',
  allRight: 'No mistakes so far.',
  someWrong: '{count} entry is wrong: {cells}.|{count} entries are wrong, starting at {cells}.',
}
