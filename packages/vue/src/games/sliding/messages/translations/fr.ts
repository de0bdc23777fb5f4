import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

export const names = {
  sliding: {
    name: 'Taquin',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
    intro: 'Remettez les tuiles dans l’ordre.',
    keysSlide: 'Les flèches poussent une tuile dans le vide. Maj et une flèche parcourent le plateau.',
    keysFocus: 'Les flèches choisissent une tuile, Entrée la pousse.',
    shuffle: 'Mélanger',
    moveCount: { one: '{count} coup', other: '{count} coups' },
    runCount: { one: '{count} poussée', other: '{count} poussées' },
    U: 'vers le haut',
    D: 'vers le bas',
    L: 'à gauche',
    R: 'à droite',
    moved: '{tile} {direction}',
    blocked: 'Le {tile} n’est pas aligné avec le vide.',
    nothingToMove: 'Aucune tuile ne peut aller {direction}.',
    home: '{tile}, en place',
    preview: 'Voir l’image',
    solve: 'Résoudre',
    custom: 'Saisir une position',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: 'L’image n’a pas pu être chargée\u00a0: les tuiles portent des numéros.',
    moves: 'Coups',
    runs: 'Poussées',
    pace: 'Coups/s',
    shortest: 'Minimum',
    bestKnown: 'Meilleur connu',
    customBoard: 'Tuiles, ligne par ligne',
    customMoves: 'Coups à regarder (facultatif)',
    start: 'Lancer',
    ruleOdd:
      'Une inversion est une tuile placée avant une plus petite. Si la largeur est impaire, leur nombre doit être pair.',
    ruleEven:
      'Une inversion est une tuile placée avant une plus petite. Si la largeur est paire, leur nombre plus celui des lignes sous le vide ({rows}) doit être pair.',
    swap: 'Échanger {a} et {b}',
    copyMoves: 'Copier les coups',
    choosePicture: 'Choisir une image',
    removePicture: 'Retirer l’image',
    pictureTooLarge: 'Une image ne doit pas dépasser {limit} Mo.',
    numbers: 'Numéros sur l’image',
    hover: 'Déplacer au survol',
    layers: 'Couleur par couche',
    markHome: 'Marquer les tuiles en place',
    hint: 'Poussez le {tile} {direction}.',
    pictureRefused: 'Ce fichier n’a pas pu être chargé comme image.',
    watchShortest: 'Voir la solution la plus courte',
    watchBestKnown: 'Voir la meilleure solution connue',
    goal: 'Poussez les tuiles dans le vide jusqu’à les ranger de 1 à {last}, ligne par ligne, avec le vide en dernier.',
    goalWithPicture:
      'Poussez les tuiles dans le vide jusqu’à reconstituer l’image, avec le vide en bas à droite.',
    method: 'Résoudre ligne par ligne',
    methodRow:
      'Placez la ligne du haut depuis la gauche, sauf ses deux dernières tuiles. Faites passer le vide autour des tuiles déjà placées.',
    methodPair:
      'Mettez la première des deux dans le coin, et la seconde dessous. Poussez-les à gauche, puis vers le haut. Répétez jusqu’à ce qu’il reste deux lignes.',
    methodColumns:
      'Résolvez les deux dernières lignes colonne par colonne, depuis la gauche. Mettez la tuile du bas en haut, et celle du haut à sa droite. Poussez-les vers le bas, puis à gauche.',
    methodLast: 'Faites tourner les trois dernières tuiles jusqu’à ce qu’elles soient en place.',
    tapGesture:
      'Touchez ou faites glisser une tuile alignée avec le vide. Les tuiles entre les deux suivent.',
    swipeGesture: 'Balayez le plateau n’importe où pour pousser une tuile dans ce sens.',
    slideKeys: 'Pousser une tuile dans ce sens',
    chooseKeys: 'Choisir une tuile',
    pushKey: 'Pousser la tuile choisie',
    shuffleKey: 'Mélanger sans confirmation',
    tourStart: 'Essayer un 3×3 guidé',
    tourTitle: 'Un 3×3 guidé',
    tourFirst:
      'Rangez les tuiles, en commençant par la ligne du haut. Touchez une tuile pour la pousser dans le vide. {move}',
    tourPair: 'Les deux dernières tuiles d’une ligne entrent ensemble, par le coin. {move}',
    tourAround: 'Sans toucher à la ligne du haut, amenez le vide sous le 7. {move}',
    tourRun: 'Un seul appui pousse toutes les tuiles jusqu’au vide. {move}',
    tourColumn: 'Les deux dernières lignes se font par colonne\u00a0: 4 et 7 entrent donc ensemble. {move}',
    tourLast: 'Les trois dernières tournent jusqu’à être en place. {move}',
    tourWrong: 'Pas encore celle-ci. {move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
