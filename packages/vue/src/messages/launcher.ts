import { defineMessages } from '../i18n/catalogue.js'
import { textOf } from '../i18n/translate.js'

/** The launcher’s tile, and the hub’s. */
export const launcherMessages = defineMessages(
  'launcher',
  {
    launcher: {
      play: 'Play',
      resume: 'Continue',
      playGame: '{action}: {game}',
      idle: 'Ready to play',
      progress: '{percent}% done',
      dailyOpen: 'Today’s puzzle',
      dailyWon: 'Solved today',
      dayStreak: '{count}-day streak',
      winStreak: { one: '{count} win in a row', other: '{count} wins in a row' },
      started: 'Started',
      won: 'Solved',
      lost: 'Game over',
      revealed: 'Solution shown',
      view: 'View',
      week: 'This week',
      dayWon: '{date}, solved',
      restDay: '{date}, rest day',
    },
    hub: {
      name: 'Today’s puzzles',
      ofDate: 'Puzzles · {date}',
      today: 'Today',
      next: 'Next: {game}',
      copy: 'Copy the day’s results',
      copied: 'Copied.',
      notCopied: 'The browser did not allow copying.',
      assisted: 'with help',
      standings: 'Standings',
      signIn: 'Sign in to play today’s puzzles.',
    },
  },
  import.meta.glob('./translations/*.ts', { query: '?launcher', import: 'launcher' }),
)

export const useLauncherText = textOf('launcher', launcherMessages)
export const useHubText = textOf('hub', launcherMessages)
