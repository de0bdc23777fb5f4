import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

export const names = {
  sliding: {
    name: 'Puzle deslizante',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
    intro: 'Desliza las fichas hasta ordenarlas.',
    keysSlide: 'Las flechas deslizan una ficha al hueco. Con Mayús, recorren el tablero.',
    keysFocus: 'Las flechas eligen una ficha y Enter la desliza.',
    shuffle: 'Mezclar',
    moveCount: { one: '{count} jugada', other: '{count} jugadas' },
    runCount: { one: '{count} serie', other: '{count} series' },
    U: 'hacia arriba',
    D: 'hacia abajo',
    L: 'a la izquierda',
    R: 'a la derecha',
    moved: '{tile} {direction}',
    blocked: 'El {tile} no está en línea con el hueco.',
    nothingToMove: 'Ninguna ficha puede ir {direction}.',
    home: '{tile}, en su lugar',
    preview: 'Ver la imagen',
    solve: 'Resolver',
    custom: 'Escribir un tablero',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: 'No se pudo cargar la imagen, así que las fichas muestran números.',
    moves: 'Jugadas',
    runs: 'Series',
    pace: 'Jugadas/s',
    shortest: 'Mínimo',
    bestKnown: 'Mejor conocida',
    customBoard: 'Fichas, fila por fila',
    customMoves: 'Jugadas para ver (opcional)',
    start: 'Empezar',
    ruleOdd:
      'Una inversión es una ficha mayor antes de una menor. Con ancho impar, su cantidad debe ser par.',
    ruleEven:
      'Una inversión es una ficha mayor antes de una menor. Con ancho par, su cantidad más las filas bajo el hueco ({rows}) debe dar un número par.',
    swap: 'Intercambiar {a} y {b}',
    copyMoves: 'Copiar las jugadas',
    choosePicture: 'Elegir imagen',
    removePicture: 'Quitar la imagen',
    pictureTooLarge: 'La imagen puede ocupar hasta {limit} MB.',
    numbers: 'Números en la imagen',
    hover: 'Mover al pasar el cursor',
    layers: 'Colorear por capas',
    markHome: 'Marcar fichas colocadas',
    hint: 'Mueve el {tile} {direction}.',
    pictureRefused: 'No se pudo cargar este archivo como imagen.',
    watchShortest: 'Ver la solución más corta',
    watchBestKnown: 'Ver la mejor solución conocida',
    goal: 'Desliza fichas al hueco hasta ordenarlas del 1 al {last}, fila por fila, con el hueco al final.',
    goalWithPicture: 'Desliza fichas al hueco hasta completar la imagen, con el hueco abajo a la derecha.',
    method: 'Resuélvelo fila por fila',
    methodRow:
      'Coloca la fila de arriba desde la izquierda, salvo sus dos últimas fichas. Lleva el hueco rodeando las ya colocadas.',
    methodPair:
      'Pon la primera de esas dos en la esquina y la segunda debajo. Deslízalas a la izquierda y hacia arriba. Repite, fila por fila, hasta que queden dos filas.',
    methodColumns:
      'Resuelve las dos últimas filas por columnas, desde la izquierda. Pon arriba la ficha inferior, con la superior a su derecha. Deslízalas hacia abajo y a la izquierda.',
    methodLast: 'Haz girar las tres últimas fichas hasta que encajen.',
    tapGesture: 'Toca o arrastra cualquier ficha en línea con el hueco. Las intermedias van con ella.',
    swipeGesture: 'Desliza el dedo por el tablero para mover una ficha en esa dirección.',
    slideKeys: 'Deslizar una ficha en esa dirección',
    chooseKeys: 'Elegir una ficha',
    pushKey: 'Deslizar la ficha elegida',
    shuffleKey: 'Mezclar sin preguntar',
    tourStart: 'Probar un 3×3 guiado',
    tourTitle: 'Un 3×3 guiado',
    tourFirst:
      'Ordena las fichas, empezando por la fila de arriba. Toca una para deslizarla al hueco. {move}',
    tourPair: 'Las dos últimas fichas de una fila entran juntas, por la esquina. {move}',
    tourAround: 'No toques la fila de arriba y lleva el hueco hasta debajo del 7. {move}',
    tourRun: 'Un toque desliza todas las fichas que hay hasta el hueco. {move}',
    tourColumn: 'Las dos últimas filas van por columnas, así que el 4 y el 7 entran juntos. {move}',
    tourLast: 'Las tres últimas giran hasta encajar. {move}',
    tourWrong: 'Esa todavía no. {move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
