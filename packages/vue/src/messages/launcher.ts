import { defineMessages } from '../i18n/catalogue.js'
import { textOf } from '../i18n/translate.js'

/** The launcher’s tile. */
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
    },
  },
  import.meta.glob('./translations/*.ts', { query: '?launcher', import: 'launcher' }),
)

export const useLauncherText = textOf('launcher', launcherMessages)
