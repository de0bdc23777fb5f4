export default {
  explain: 'Explain',
  show: 'Show it',
  apply: 'Do it',
  erase: 'Erase',
  restore: 'Put it back',
  rewind: 'Rewind',
  rewound: 'You are back before the mistake.',
  mended: 'The mistake is gone.',
  wrongEntry: 'The {digit} in {cell} is wrong.|{count} entries are wrong, such as the {digit} in {cell}.',
  wrongNote: 'You struck out the right digit in {cell}.',
  pastLadder: 'None of our techniques helps here, but we can give you {cell}.',
  look: 'Look at {where}.',
  step: '{technique}: {reason} {outcome}',
  places: 'So {digit} goes in {cell}.',
  strikesOne: 'That rules out {digits} in {cell}.',
  strikesMany: 'That rules out the crossed {digits} in {count} cells.',
  fullHouse: 'only one cell is left in {unit}.',
  hiddenSingle: '{digit} fits in only one cell of {unit}.',
  nakedSingle: 'every other digit is ruled out for this cell.',
  locked: 'the {digit} of {unit} has to be in {cover}, so the rest of {cover} cannot have one.',
  directLocked: 'the {digit} of {unit} has to be in {cover}. That leaves one place for it in {last}.',
  nakedSet: 'these {number} cells can only hold {digits}, which uses those digits up for {unit}.',
  hiddenSet: '{digits} fit only in these {number} cells of {unit}, leaving no room there for other digits.',
  directHidden:
    '{digits} fit only in these {number} cells of {unit}, which leaves just one place there for {placed}.',
  fish: 'every {digit} of {units} has to be in {covers}, which uses it up for those lines.',
  finnedFish:
    'either a dashed cell is {digit}, or {units} use it up for {covers}. A cell that loses it both ways cannot have it.',
  xyWing:
    'the outlined cell is {pivot}. Either way one dashed cell becomes {digit}, so a cell that shares a row, column or box with each cannot be {digit}.',
  xyzWing:
    'either the outlined cell is {digit}, or it makes a dashed cell {digit}. So a cell that shares a row, column or box with each of the three cannot be {digit}.',
  wWing:
    'if both outlined cells were {second}, {unit} would have no place for {second}. So one is {digit}, and no cell that clashes with both can be.',
  rectangle:
    'if these four cells held only {digits}, the two could swap, and the puzzle would have two solutions. {way}',
  rectangleCorner: 'Only one corner can prevent that.',
  rectangleExtra: 'So one of them must be {struck}.',
  rectangleSet: 'So one takes another digit, and with the dashed cells uses up the other options for {unit}.',
  rectangleLocked: 'One of the two corners in {unit} must be {kept}, so neither can be {struck}.',
  candidate: 'the {digit} in {cell}',
  bug: 'all other empty cells have two options. Without {digit} here, the puzzle could not have just one solution.',
  remotePair:
    'the linked cells take {digits} in turn, so the two ends hold one each. A cell that shares a row, column or box with both gets neither.',
  twoLinks:
    '{digit} has two places each in {units}. The dashed cells cannot both have it, so an outlined one does, and no cell that clashes with both can.',
  emptyRectangle:
    'the {digit} of {unit} lies in {covers}. If the crossed cell were {digit}, that and the {digit} of {line} would block both.',
  chain:
    'if {start} is wrong, following the lines shows that {finish} is right. One of the two holds, so whatever clashes with both must go.',
  almostLocked:
    'each marked group has one more option than cells. They cannot both use {digit}, so one group needs all its other digits.',
  forcing:
    'suppose that {cell} were {digit}. Following the lines leaves a cell or a digit with nowhere to go.',
  practiseNote: 'The puzzle will need the technique, and nothing harder before it.',
  nothingToPractise: 'There are no practice puzzles for this size and these rules.',
}
