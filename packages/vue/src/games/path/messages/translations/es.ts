import type { TranslationOf } from '../../../../kit.js'
import type { usePathName } from '../names.js'
import type { usePathText } from '../text.js'

export const names = { name: 'Camino' } satisfies TranslationOf<typeof usePathName>

export const text = {
  goal: 'Une del 1 al {last} en orden y llena todas las casillas.',
  keysHelp: 'Las flechas trazan la línea, y retroceder la borra. Con Shift y una flecha exploras el tablero.',
  empty: 'vacía',
  number: 'número {number}',
  onLine: 'paso {step} de la línea',
  lineEnd: 'final de la línea, paso {step}',
  walls: 'pared: {sides}',
  noted: 'la línea pasará: {sides}',
  notedOff: 'la línea no pasará: {sides}',
  up: 'hacia arriba',
  down: 'hacia abajo',
  left: 'hacia la izquierda',
  right: 'hacia la derecha',
  drawn: {
    one: 'La línea termina en la {cell}. Queda {count} casilla.',
    other: 'La línea termina en la {cell}. Quedan {count} casillas.',
  },
  blocked: 'La línea no puede ir ahí.',

  orderBroken: 'La línea debe llegar al {due} antes que al {number}.',
  endBroken: 'La línea debe llenar todas las casillas antes de terminar en el {number}.',

  lookAtEnd: 'Fíjate en el final de tu línea, en la {cell}.',
  look: 'Fíjate en la {cell}.',
  onlyWay: 'Desde aquí, la línea solo puede seguir {side}.',
  twoWays: 'La casilla marcada solo tiene dos lados libres, así que la línea debe entrar ya: {side}.',
  followNote: 'Una pista anterior mostró que la línea sigue {side}.',
  certain: 'La línea debe usar estos tramos. Cada uno sirve a una casilla sin lados libres de sobra.',
  supposeOn: 'Supón que la línea fuera {side} desde la {cell}.',
  supposeOff: 'Supón que la línea no fuera {side} desde la {cell}.',
  deadEnd: 'Entonces la casilla de la {cell} sería un callejón sin salida.',
  branch: 'Entonces se bifurcaría en la {cell}.',
  loop: 'Entonces cerraría un bucle en la {cell}.',
  order: 'Entonces uniría números fuera de orden en la {cell}.',
  early: 'Entonces se completaría en la {cell} y dejaría casillas fuera.',
  advanced: 'La línea avanza.',
  notedIt: 'Ya quedó anotado en el tablero.',

  ruleOrder: 'Traza una sola línea del 1 al último número, pasando por los demás en orden.',
  ruleFill: 'La línea llena todas las casillas y nunca se cruza.',
  ruleWalls: 'No puede atravesar paredes.',
  ruleCorner:
    'Una casilla con solo dos lados libres, como una esquina, usa ambos, salvo que sea el inicio o el final.',
  dragGesture: 'Arrastra desde el final de la línea para trazar. Retrocede por ella para borrar.',
  cutGesture: 'Toca la línea para cortarla ahí.',
  tapGesture: 'Toca una casilla alineada con su final para trazar hasta ella.',
  drawKeys: 'Trazar o retroceder',
  moveKeys: 'Moverse sin trazar',
  cutKey: 'Cortar la línea ahí o trazar hasta ahí',
  rubKey: 'Borrar una casilla',

  tourFirst: 'Arrastra del 1 al 2 siguiendo los puntos, o usa las flechas.',
  tourFill: 'La línea debe llenar todas las casillas, así que ve al 3 por el camino largo.',
  tourWall: 'Una pared cierra el paso. Rodéala y termina en el 4.',
} satisfies TranslationOf<typeof usePathText>
