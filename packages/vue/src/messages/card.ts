import { defineMessages } from '../i18n/catalogue.js'
import { textOf } from '../i18n/translate.js'

/** What a card at rest says, and the items of its menu. */
export const cardMessages = defineMessages(
  'card',
  {
    frame: {
      newGame: 'New game',
      undo: 'Undo',
      redo: 'Redo',
      hint: 'Hint',
      menu: 'Menu',
      cancel: 'Cancel',
      pause: 'Pause',
      resume: 'Resume',
      time: 'Time',
      size: 'Size',
      working: 'Working…',
      undone: 'Undone.',
      redone: 'Redone.',
      wonIn: 'Solved in {time}.',
      dailyLevel: 'Daily · {level}',
      fullscreen: 'Full screen',
      exitFullscreen: 'Leave full screen',
      close: 'Close',
      retry: 'Try again',
      tourOffer: 'Learn to play',
      cell: 'row {row}, column {column}, {content}',
      empty: 'empty',
      loadFailed: 'Part of the game failed to load.',
      dailyOffer: 'Play today’s puzzle',
      records: 'Records',
      daily: 'Daily puzzle',
      opponent: 'Race a bot',
      help: 'How to play',
      other: 'Go to your other game',
      archive: 'Earlier puzzles',
      unfinished: 'Finish the puzzle of {date}',
      locked: 'Closed for now',
    },
    game: {
      level: 'Level',
      beginner: 'Beginner',
      easy: 'Easy',
      medium: 'Medium',
      hard: 'Hard',
      expert: 'Expert',
      master: 'Master',
      custom: 'Custom',
      variant: 'Rules',
      reveal: 'Show the solution',
      mistakes: 'Mistakes',
      revealed: 'The solution was shown, so this is no win.',
    },
    exchange: {
      share: 'Copy or share',
    },
  },
  import.meta.glob('./translations/*.ts', { query: '?card', import: 'card' }),
)

export const useFrameText = textOf('frame', cardMessages)
export const useShareMenuText = textOf('exchange', cardMessages)
