// A game from outside the package, as a host would write it, and the same without any optional part.
import { defineGame } from '../../card/view.js'
import type { Driver } from '../driver.js'
import { bareLamps, lamps } from './definition.js'

function lampsGame(definition, view: string) {
  const entry = defineGame({
    name: definition.name,
    title: ({ locale }) => (locale.value === 'ru' ? 'Лампы' : 'Lamps'),
    load: async () => ({ default: (await import('./view.js'))[view] }),
  })
  const driver: Driver = {
    definition,
    puzzle: '0011111111111111',
    moves: [(card) => card.cell(0).click(), (card) => card.cell(1).click()],
    keys: [[' '], ['ArrowRight', ' ']],
  }
  return { entry, driver }
}

export const LAMPS = lampsGame(lamps, 'fullView')
export const BARE_LAMPS = lampsGame(bareLamps, 'bareView')
