import { h, toHandlers } from 'vue'
import type { GameView, Play } from '../../card/view.js'
import HelpPanel from '../../features/help/HelpPanel.vue'
import { createCursor } from '../../grid/cursor.js'
import GridBoard from '../../grid/GridBoard.vue'
import { cellGestures } from '../../grid/gestures.js'
import { defineMessages } from '../../i18n/catalogue.js'
import { textOf } from '../../i18n/translate.js'
import { bareLamps, lamps } from './definition.js'

const messages = defineMessages(
  'lamps',
  {
    lamps: {
      name: 'Lamps',
      lit: 'lamp {number} is lit',
      dark: 'lamp {number} is dark',
      goal: 'Light every lamp.',
    },
  },
  { ru: async () => (await import('./ru.js')).default },
)
const useText = textOf('lamps', messages)

function useInput(play: Play) {
  const cursor = createCursor(play.focus)
  const t = useText(play.language)
  function light(cell) {
    if (play.isPlayable() && play.play(cell)) play.say(() => t('lit', { number: cell + 1 }), 'spoken')
  }
  return {
    cursor,
    lamps: () => play.state()?.lamps,
    listeners: cellGestures(cursor, { tap: ({ cell }) => light(cell) }),
    onKey(event) {
      if (!cursor.isTapKey(event)) return cursor.onKey(event)
      light(cursor.tabStop())
      return true
    },
  }
}

export const Board = {
  props: ['input', 'drawing'],
  setup({ input }) {
    const t = useText()
    const describe = (isLit, cell) => t(isLit ? 'lit' : 'dark', { number: cell + 1 })
    return () => {
      const cells = input.lamps()
      if (!cells) return undefined
      const board = { cells, cols: Math.sqrt(cells.length), cursor: input.cursor, label: t('name'), describe }
      return h(
        GridBoard,
        { ...board, lined: true, ...toHandlers(input.listeners) },
        { cell: ({ view }) => view && '●' },
      )
    }
  },
}

const Help = {
  setup() {
    const t = useText()
    return () => h(HelpPanel, { gestures: [t('goal')], keys: [[['Enter'], t('goal')]] })
  },
}

export const bareView: GameView = { game: bareLamps, useInput, Board }
export const fullView: GameView = { game: lamps, useInput, Board, Help: async () => ({ default: Help }) }
