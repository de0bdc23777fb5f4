import { defineMessages } from '../../../i18n/catalogue.js'
import { gameTextOf } from '../../../i18n/translate.js'
import { cardMessages } from '../../../messages/card.js'
import { slidingNamesMessages } from './names.js'

/** What a first move needs, and the items of the menu. */
export const slidingBoardMessages = defineMessages(
  'sliding/board',
  {
    sliding: {
      intro: 'Slide the tiles into order.',
      keysSlide: 'Arrow keys slide a tile into the gap. Shift and an arrow key explore the board.',
      keysFocus: 'Arrow keys choose a tile, and Enter slides it.',
      shuffle: 'Shuffle',
      moveCount: { one: '{count} move', other: '{count} moves' },
      runCount: { one: '{count} run', other: '{count} runs' },
      U: 'up',
      D: 'down',
      L: 'left',
      R: 'right',
      moved: '{tile} {direction}',
      blocked: '{tile} is not in line with the gap.',
      nothingToMove: 'No tile can move {direction}.',
      home: '{tile}, in place',
      preview: 'Show the picture',
      solve: 'Solve it',
      custom: 'Type a board',
    },
  },
  import.meta.glob('./translations/*.ts', { query: '?board', import: 'board' }),
)

export const useSlidingText = gameTextOf('sliding', slidingBoardMessages, slidingNamesMessages, cardMessages)
