import type { TranslationOf } from '../../../../kit.js'
import type { useBalanceName } from '../names.js'
import type { useBalanceText } from '../text.js'

export const names = { name: 'Equilibrio' } satisfies TranslationOf<typeof useBalanceName>

export const text = {
  goal: 'Cada línea mitad y mitad, sin tres iguales seguidos.',
  keysHelp: 'Muévete con las flechas. Enter pone un círculo y luego un rombo. 1 y 2 los ponen directamente.',
  empty: 'vacía',
  circle: 'círculo',
  diamond: 'rombo',
  given: '{content}, fijo',
  same: 'igual que la casilla {side}',
  differ: 'diferente de la casilla {side}',
  up: 'de arriba',
  down: 'de abajo',
  left: 'de la izquierda',
  right: 'de la derecha',
  placed: '{cell}: {symbol}.',

  threeBroken: 'No puede haber tres iguales seguidos.',
  countBroken: 'Una línea solo lleva {count} de cada símbolo.',
  sameBroken: 'Las casillas con = entre ellas son iguales.',
  differBroken: 'Las casillas con × entre ellas son distintas.',

  look: 'Fíjate en {line}.',
  pairHint: 'Dos iguales juntos no admiten un tercero. {conclusion}',
  gapHint: 'Entre dos iguales no puede ir un tercero. {conclusion}',
  sameHint: 'El = hace iguales estas dos casillas. {conclusion}',
  differHint: 'El × hace distintas estas dos casillas. {conclusion}',
  countHint: 'Esta línea ya tiene los {count} de un símbolo. {conclusion}',
  sameBesideHint: 'Si el par con = fuera como su vecina, habría tres iguales. {conclusion}',
  sameCountHint: 'Un símbolo solo cabe una vez más aquí, y el par con = necesita dos. {conclusion}',
  differCountHint: 'Cada par con × lleva uno de cada, y eso agota un símbolo. {conclusion}',
  trialHint: 'El otro símbolo acabaría rompiendo una regla en la zona rayada. {conclusion}',
  lineHint: 'Con el otro símbolo no se podría completar esta línea. {conclusion}',
  circleAt: 'Por eso va un círculo en la {cell}.',
  diamondAt: 'Por eso va un rombo en la {cell}.',
  circles: 'Por eso las casillas marcadas son círculos.',
  diamonds: 'Por eso las casillas marcadas son rombos.',

  ruleHalf: 'Llena el tablero de modo que cada fila y columna tenga mitad círculos y mitad rombos.',
  ruleThree: 'No puede haber tres iguales seguidos, ni en horizontal ni en vertical.',
  ruleSigns: 'Las casillas con = entre ellas son iguales. Con ×, son distintas.',
  ruleGap: 'Junto a dos iguales seguidos va el otro símbolo, y también en un hueco entre dos iguales.',
  tapGesture: 'Toca para poner un círculo, otra vez para un rombo y una más para borrar.',
  rightGesture: 'Haz clic derecho para poner un rombo directamente.',
  moveKeys: 'Ir a otra casilla',
  cycleKey: 'Círculo, rombo, borrar',
  symbolKeys: 'Poner un círculo o un rombo',
  clearKey: 'Borrar la casilla',

  tourThree: 'No puede haber tres iguales seguidos. Toca la casilla marcada para poner un círculo.',
  tourHalf: 'Cada línea va mitad y mitad, y esta ya tiene sus dos círculos. Toca dos veces para un rombo.',
  tourSame: 'Las casillas con = entre ellas son iguales.',
  tourDiffer: 'Las casillas con × entre ellas son distintas.',
  tourRest: 'Ahora llena el resto por tu cuenta.',
} satisfies TranslationOf<typeof useBalanceText>
