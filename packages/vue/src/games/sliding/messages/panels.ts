import { defineMessages } from '../../../i18n/catalogue.js'
import { textOf } from '../../../i18n/translate.js'

/** The result, settings, pictures, typed boards and help. */
export const slidingPanelsMessages = defineMessages(
  'sliding/panels',
  {
    sliding: {
      pictureFailed: 'The picture could not be loaded, so the tiles show numbers.',
      moves: 'Moves',
      runs: 'Runs',
      pace: 'Moves/s',
      shortest: 'Shortest',
      bestKnown: 'Best known',
      customBoard: 'Tiles, row by row',
      customMoves: 'Moves to watch (optional)',
      start: 'Start',
      ruleOdd:
        'An inversion is a larger tile before a smaller one. On an odd width, their count must be even.',
      ruleEven:
        'An inversion is a larger tile before a smaller one. On an even width, their count plus the rows below the gap ({rows}) must be even.',
      swap: 'Swap {a} and {b}',
      copyMoves: 'Copy the moves',
      choosePicture: 'Choose a picture',
      removePicture: 'Remove the picture',
      pictureTooLarge: 'A picture may be up to {limit} MB.',
      numbers: 'Numbers on the picture',
      hover: 'Move on hover',
      layers: 'Colour by layer',
      markHome: 'Mark tiles in place',
      hint: 'Move {tile} {direction}.',
      pictureRefused: 'This file could not be loaded as a picture.',
      watchShortest: 'Watch the shortest solution',
      watchBestKnown: 'Watch the best known solution',
      goal: 'Slide tiles into the gap until they run from 1 to {last}, row by row, with the gap last.',
      goalWithPicture:
        'Slide tiles into the gap until the picture is whole, with the gap at the bottom right.',
      method: 'Solve it row by row',
      methodRow:
        'Place the top row from the left, all but its last two tiles. Lead the gap around the tiles that are done.',
      methodPair:
        'Put the first of those two in the corner, and the second below it. Slide them left and up. Repeat, row by row, until two rows are left.',
      methodColumns:
        'Solve the last two rows a column at a time, from the left. Put the lower tile on top, with the upper one to its right. Slide them down and left.',
      methodLast: 'Move the last three tiles round in a circle until they fit.',
      tapGesture: 'Tap or drag any tile in line with the gap. The tiles between go with it.',
      swipeGesture: 'Swipe anywhere on the board to slide one tile that way.',
      slideKeys: 'Slide a tile that way',
      chooseKeys: 'Choose a tile',
      pushKey: 'Slide the chosen tile',
      shuffleKey: 'Shuffle at once, without asking',
      tourStart: 'Try a guided 3×3',
      tourTitle: 'A guided 3×3',
      tourFirst: 'Put the tiles in order, top row first. Tap a tile to slide it into the gap. {move}',
      tourPair: 'A row’s last two tiles go in together, by way of the corner. {move}',
      tourAround: 'Leave the top row alone, and bring the gap round to below the 7. {move}',
      tourRun: 'One tap slides all the tiles between it and the gap. {move}',
      tourColumn: 'The last two rows go a column at a time, so 4 and 7 go in together. {move}',
      tourLast: 'The last three go round until they fit. {move}',
      tourWrong: 'Not that one yet. {move}',
    },
  },
  import.meta.glob('./translations/*.ts', { query: '?panels', import: 'panels' }),
)

export const useSlidingPanelsText = textOf('sliding', slidingPanelsMessages)
