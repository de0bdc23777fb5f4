import type { TranslationOf } from '../../../../kit.js'
import type { useRectanglesName } from '../names.js'
import type { useRectanglesText } from '../text.js'

export const names = { name: 'Rectángulos' } satisfies TranslationOf<typeof useRectanglesName>

export const text = {
  goal: 'Cubre el tablero con rectángulos, uno por clave.',
  keysHelp:
    'Muévete con las flechas. Enter fija una esquina y luego la opuesta. Sobre un rectángulo, Enter lo quita.',
  empty: 'vacía',
  clue: 'clave: {area}, {shape}',
  area: { one: '{count} casilla', other: '{count} casillas' },
  anyArea: 'cualquier área',
  square: 'cuadrado',
  wide: 'ancho',
  tall: 'alto',
  anyShape: 'cualquier forma',
  inBox: 'en un rectángulo de {width} de ancho y {height} de alto',
  noted: 'pertenece a la clave de la {cell}',
  cornerSet: 'Ya fijaste una esquina. Ahora elige la opuesta.',
  spanning: '{width} de ancho, {height} de alto: {area}.',
  drawn: 'Se trazó un rectángulo de {width} de ancho y {height} de alto.',
  removed: 'Se quitó el rectángulo.',
  cancelled: 'Cancelado.',

  noClueBroken: 'Un rectángulo necesita una clave.',
  cluesBroken: 'Un rectángulo lleva una sola clave.',
  areaBroken: 'La clave pide {wanted}, y este rectángulo tiene {area}.',
  shapeBroken: 'Este rectángulo no tiene la forma de su clave.',

  lookAtClue: 'Fíjate en la clave de la {cell}.',
  lookAtCell: '¿Qué clave puede llegar a la {cell}?',
  oneFit: 'Solo queda un rectángulo posible para esta clave.',
  sharedCells: 'Vaya como vaya su rectángulo, cubre las casillas de borde discontinuo.',
  oneOwner: 'Solo la clave de la {cell} puede llegar a esa casilla.',
  strandsCell: 'Con el rectángulo sombreado, ninguna clave llegaría a la {cell}.',
  strandsClue: 'Con el rectángulo sombreado, la clave de la {cell} no tendría espacio.',
  settled: '{reason} Así, solo queda una opción.',
  notedIt: 'Ya quedó anotado en el tablero.',

  ruleCover: 'Cubre el tablero con rectángulos que no se superpongan. Cada uno lleva una clave.',
  ruleArea: 'Un número indica cuántas casillas tiene su rectángulo.',
  ruleShape: 'Un contorno indica si es cuadrado, ancho o alto.',
  ruleHidden: 'Un signo de interrogación permite cualquier área.',
  dragGesture: 'Arrastra de esquina a esquina, o toca las dos esquinas.',
  tapGesture: 'Toca un rectángulo para quitarlo, o traza otro encima.',
  moveKeys: 'Ir a otra casilla',
  cornerKey: 'Fijar una esquina y luego la opuesta',
  removeKey: 'Quitar el rectángulo',

  tourArea: 'Esta clave pide un rectángulo de 4 casillas. Arrastra de esquina a esquina.',
  tourShape: 'Este contorno pide un rectángulo ancho, de 6 casillas.',
  tourHidden: 'Este es alto, y su signo de interrogación permite cualquier área.',
  tourLast: 'Queda una clave. Cubre el resto.',
} satisfies TranslationOf<typeof useRectanglesText>
