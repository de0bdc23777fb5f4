import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

export const names = {
  sliding: {
    name: 'Schiebepuzzle',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
    intro: 'Schiebe die Steine an ihren Platz.',
    keysSlide: 'Pfeiltasten schieben einen Stein in die Lücke. Mit Umschalt erkunden sie das Brett.',
    keysFocus: 'Pfeiltasten wählen einen Stein, Enter schiebt ihn.',
    shuffle: 'Mischen',
    moveCount: { one: '{count} Zug', other: '{count} Züge' },
    runCount: { one: '{count} Schub', other: '{count} Schübe' },
    U: 'nach oben',
    D: 'nach unten',
    L: 'nach links',
    R: 'nach rechts',
    moved: '{tile} {direction}',
    blocked: '{tile} liegt nicht auf einer Linie mit der Lücke.',
    nothingToMove: 'Kein Stein kann {direction}.',
    home: '{tile}, am Platz',
    preview: 'Bild zeigen',
    solve: 'Lösen',
    custom: 'Stellung eingeben',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: 'Das Bild wurde nicht geladen, daher zeigen die Steine Zahlen.',
    moves: 'Züge',
    runs: 'Schübe',
    pace: 'Züge/s',
    shortest: 'Minimum',
    bestKnown: 'Bestwert',
    customBoard: 'Steine, Reihe für Reihe',
    customMoves: 'Züge zum Ansehen (optional)',
    start: 'Start',
    ruleOdd:
      'Eine Inversion ist ein größerer Stein vor einem kleineren. Bei ungerader Breite muss ihre Anzahl gerade sein.',
    ruleEven:
      'Eine Inversion ist ein größerer Stein vor einem kleineren. Bei gerader Breite muss ihre Anzahl plus die Reihen unter der Lücke ({rows}) gerade sein.',
    swap: '{a} und {b} tauschen',
    copyMoves: 'Züge kopieren',
    choosePicture: 'Bild wählen',
    removePicture: 'Bild entfernen',
    pictureTooLarge: 'Ein Bild darf bis zu {limit} MB groß sein.',
    numbers: 'Zahlen auf dem Bild',
    hover: 'Schieben ohne Klick',
    layers: 'Farbe nach Schicht',
    markHome: 'Richtige Steine markieren',
    hint: 'Schiebe die {tile} {direction}.',
    pictureRefused: 'Diese Datei ließ sich nicht als Bild laden.',
    watchShortest: 'Kürzeste Lösung ansehen',
    watchBestKnown: 'Beste bekannte Lösung ansehen',
    goal: 'Schiebe Steine in die Lücke, bis sie Reihe für Reihe von 1 bis {last} liegen, mit der Lücke am Ende.',
    goalWithPicture: 'Schiebe Steine in die Lücke, bis das Bild ganz ist, mit der Lücke unten rechts.',
    method: 'Reihe für Reihe lösen',
    methodRow:
      'Lege die oberste Reihe von links, bis auf ihre letzten zwei Steine. Führe die Lücke um die fertigen Steine herum.',
    methodPair:
      'Setze den ersten der beiden in die Ecke und den zweiten darunter. Schiebe sie nach links und nach oben. Wiederhole das, bis zwei Reihen übrig sind.',
    methodColumns:
      'Löse die letzten zwei Reihen spaltenweise von links. Setze den unteren Stein nach oben und den oberen rechts daneben. Schiebe sie nach unten und nach links.',
    methodLast: 'Schiebe die letzten drei Steine im Kreis, bis sie passen.',
    tapGesture:
      'Tippe oder ziehe einen Stein, der auf einer Linie mit der Lücke liegt. Die Steine dazwischen rücken mit.',
    swipeGesture: 'Wische irgendwo auf dem Brett, um einen Stein in diese Richtung zu schieben.',
    slideKeys: 'Stein in diese Richtung schieben',
    chooseKeys: 'Stein wählen',
    pushKey: 'Gewählten Stein schieben',
    shuffleKey: 'Sofort mischen, ohne Nachfrage',
    tourStart: '3×3 mit Anleitung üben',
    tourTitle: '3×3 mit Anleitung',
    tourFirst:
      'Ordne die Steine, die oberste Reihe zuerst. Tippe auf einen Stein, um ihn in die Lücke zu schieben. {move}',
    tourPair: 'Die letzten zwei Steine einer Reihe kommen zusammen hinein, über die Ecke. {move}',
    tourAround: 'Lass die oberste Reihe liegen und führe die Lücke unter die 7. {move}',
    tourRun: 'Einmal Tippen schiebt alle Steine bis zur Lücke. {move}',
    tourColumn: 'Die letzten zwei Reihen gehen spaltenweise, also kommen 4 und 7 zusammen hinein. {move}',
    tourLast: 'Die letzten drei kreisen, bis sie passen. {move}',
    tourWrong: 'Diesen noch nicht. {move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
