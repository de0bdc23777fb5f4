import type { TranslationOf } from '../../../../kit.js'
import type { useStarsName } from '../names.js'
import type { useStarsText } from '../text.js'

export const names = { name: 'Estrellas' } satisfies TranslationOf<typeof useStarsName>

export const text = {
  goal: 'Una estrella por fila, columna y región, sin tocarse.',
  keysHelp:
    'Muévete con las flechas. Enter pone una cruz y luego una estrella. S pone la estrella directamente.',
  empty: 'vacía',
  cross: 'tachada',
  star: 'estrella',
  inRegion: '{content}, región {region}',
  region: 'la región {list}',
  regions: 'las regiones {list}',
  marked: '{cell}: {mark}.',
  crossedOut: { one: '{count} casilla tachada.', other: '{count} casillas tachadas.' },
  cleared: { one: '{count} casilla borrada.', other: '{count} casillas borradas.' },
  autoCross: 'Cruces automáticas',

  touchBroken: 'Las estrellas no pueden tocarse, ni en diagonal.',
  rowBroken: 'Cada fila lleva una sola estrella.',
  columnBroken: 'Cada columna lleva una sola estrella.',
  regionBroken: 'Cada región lleva una sola estrella.',
  noRoom: 'Todas las casillas rayadas están tachadas, pero una necesita una estrella.',

  look: 'Fíjate en {units}.',
  single: 'Solo queda una casilla para la estrella de {units}: {cell}.',
  confined: 'La estrella de {units} debe ir en {within}: no hay otra en el resto de {within}.',
  set: 'Las estrellas de {units} deben ir en {within}, y ahí no caben más.',
  blocks: 'Una estrella en una cruz marcada dejaría {units} sin lugar para la suya.',

  ruleOne: 'Pon una estrella en cada fila, cada columna y cada región.',
  ruleTouch: 'Las estrellas nunca se tocan, ni siquiera en diagonal.',
  ruleCross: 'Tacha las casillas que no pueden llevar estrella. Las cruces son solo tus notas.',
  ruleConfined: 'Si una región está entera en una fila, el resto de esa fila no lleva estrella.',
  tapGesture: 'Toca para poner una cruz, otra vez para una estrella y una más para borrar.',
  dragGesture: 'Arrastra para tachar varias casillas. Empieza en una cruz para borrarlas.',
  rightGesture: 'Haz clic derecho para poner una estrella directamente.',
  moveKeys: 'Ir a otra casilla',
  cycleKey: 'Cruz, estrella, borrar',
  starKey: 'Poner o quitar una estrella',
  crossKey: 'Poner o quitar una cruz',
  clearKey: 'Borrar la casilla',

  tourFirst: 'Cada región necesita una estrella, y esta tiene una sola casilla. Tócala dos veces.',
  tourCross: 'No cabe otra estrella en su fila. Arrastra sobre estas casillas para tacharlas.',
  tourTouch: 'Las estrellas no se tocan, así que en esta fila solo queda una casilla. Ponle una estrella.',
  tourColumn: 'Cada columna también lleva una sola estrella. De nuevo, en esta fila solo queda una casilla.',
  tourLast: 'Quedan una fila y una columna. Pon la última estrella.',
} satisfies TranslationOf<typeof useStarsText>
