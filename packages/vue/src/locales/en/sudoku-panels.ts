export default {
  symmetric: 'Symmetric clues',
  practise: 'Practise a technique',
  check: 'Check my entries',
  reveal: 'Show the solution',
  dockKeypad: 'Keep the keypad below',
  markWrong: 'Mark wrong entries at once',
  limit: 'End after three mistakes',
  nextGame: 'This applies from the next game.',
}
