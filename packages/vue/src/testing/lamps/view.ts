import { h, ref } from 'vue'
import type { GameView } from '../../card/view.js'
import { defineMessages } from '../../i18n/catalogue.js'
import { textOf } from '../../i18n/translate.js'
import { bareLamps, lamps } from './definition.js'

const messages = defineMessages(
  'lamps',
  { lamps: { lit: 'lamp {number} is lit', dark: 'lamp {number} is dark', goal: 'Light every lamp.' } },
  { ru: async () => (await import('./ru.js')).default },
)
const useText = textOf('lamps', messages)

function useInput(play) {
  const cursor = ref(0)
  const light = (cell) => play.isPlayable() && play.play(cell)
  function onKey({ key }) {
    if (key === 'ArrowRight') cursor.value = (cursor.value + 1) % play.state().lamps.length
    if (key === ' ') light(cursor.value)
    return key === 'ArrowRight' || key === ' '
  }
  return { cursor, light, onKey, lamps: () => play.state()?.lamps ?? [] }
}

const Board = {
  props: ['input', 'drawing'],
  setup({ input }) {
    const t = useText()
    const drawLamp = (isLit, cell) =>
      h('div', {
        role: 'gridcell',
        tabindex: cell === input.cursor.value ? 0 : -1,
        'aria-label': t(isLit ? 'lit' : 'dark', { number: cell + 1 }),
        onClick: () => input.light(cell),
      })
    return () => {
      const cells = input.lamps().map(drawLamp)
      const side = Math.sqrt(cells.length)
      const rows = Array.from({ length: side }, () => h('div', { role: 'row' }, cells.splice(0, side)))
      return h('div', { role: 'grid' }, rows)
    }
  },
}

const Help = {
  props: ['guided'],
  setup() {
    const t = useText()
    return () => h('div', { role: 'dialog' }, t('goal'))
  },
}

export const bareView: GameView = { game: bareLamps, useInput, Board }
export const fullView: GameView = { game: lamps, useInput, Board, Help: async () => ({ default: Help }) }
