import { defineText } from '../../../kit.js'

export const usePathText = defineText(
  'path/text',
  {
    goal: 'Join 1 to {last} in order, and fill every cell.',
    keysHelp:
      'Arrow keys draw the line, and going back rubs it out. Shift and an arrow key explore the board.',
    empty: 'empty',
    number: 'number {number}',
    onLine: 'step {step} of the line',
    lineEnd: 'end of the line, step {step}',
    walls: 'wall: {sides}',
    noted: 'the line will pass: {sides}',
    notedOff: 'the line will not pass: {sides}',
    up: 'up',
    down: 'down',
    left: 'left',
    right: 'right',
    drawn: {
      one: 'The line ends at {cell}. {count} cell is left.',
      other: 'The line ends at {cell}. {count} cells are left.',
    },
    blocked: 'The line cannot go there.',

    orderBroken: 'The line must reach {due} before {number}.',
    endBroken: 'The line must fill every cell before it ends at {number}.',

    lookAtEnd: 'Look at the end of your line, at {cell}.',
    look: 'Look at {cell}.',
    onlyWay: 'The line has only one way on from here: {side}.',
    twoWays: 'The marked cell has only two open sides, so the line must enter it now: {side}.',
    followNote: 'An earlier hint has shown that the line goes on: {side}.',
    certain: 'The line must use these pieces. Each belongs to a cell that has no other way.',
    supposeOn: 'Suppose the line went {side} from {cell}.',
    supposeOff: 'Suppose the line did not go {side} from {cell}.',
    deadEnd: 'Then the cell at {cell} would become a dead end.',
    branch: 'Then it would fork at {cell}.',
    loop: 'Then it would close a loop at {cell}.',
    order: 'Then it would join numbers out of order at {cell}.',
    early: 'Then it would be complete at {cell}, with cells left out.',
    advanced: 'The line goes on.',
    notedIt: 'That is now noted on the board.',

    ruleOrder: 'Draw one line from 1 to the last number, through the others in order.',
    ruleFill: 'The line fills every cell, and never crosses itself.',
    ruleWalls: 'It cannot pass through a wall.',
    ruleCorner:
      'A cell with only two open sides, such as a corner, uses both, unless the line starts or ends there.',
    dragGesture: 'Drag from the end of the line to draw. Go back along it to rub out.',
    cutGesture: 'Tap the line to cut it there.',
    tapGesture: 'Tap a cell in line with its end to draw up to it.',
    drawKeys: 'Draw, or go back',
    moveKeys: 'Move without drawing',
    cutKey: 'Cut the line there, or draw up to there',
    rubKey: 'Rub out one cell',

    tourFirst: 'Drag from 1 to 2 along the dots, or use the arrow keys.',
    tourFill: 'The line must fill every cell, so take the long way to 3.',
    tourWall: 'A wall blocks the way. Go round it, and end at 4.',
  },
  import.meta.glob('./translations/*.ts', { query: '?text', import: 'text' }),
)
