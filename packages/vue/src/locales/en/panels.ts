export default {
  restart: 'Restart',
  result: 'Show the result',
  leaveTitle: 'Leave this game?',
  leaveText: 'Your progress on this puzzle will be lost.',
  leave: 'Leave game',
  restartTitle: 'Start this puzzle again?',
  revealTitle: 'Show the solution?',
  revealText: 'The game ends, and does not count as a win.',
  reveal: 'Show it',
  records: 'Records',
}
