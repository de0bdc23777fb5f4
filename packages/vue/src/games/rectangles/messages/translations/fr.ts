import type { TranslationOf } from '../../../../kit.js'
import type { useRectanglesName } from '../names.js'
import type { useRectanglesText } from '../text.js'

export const names = { name: 'Rectangles' } satisfies TranslationOf<typeof useRectanglesName>

export const text = {
  goal: 'Couvrez la grille de rectangles, un par repère.',
  keysHelp:
    'Les flèches changent de case. Entrée fixe un coin, puis le coin opposé. Sur un rectangle, Entrée le retire.',
  empty: 'vide',
  clue: 'repère\u00a0: {area}, {shape}',
  area: { one: '{count} case', other: '{count} cases' },
  anyArea: 'aire quelconque',
  square: 'carré',
  wide: 'en largeur',
  tall: 'en hauteur',
  anyShape: 'forme quelconque',
  inBox: 'dans un rectangle de {width} de large sur {height} de haut',
  noted: 'appartient au repère en {cell}',
  cornerSet: 'Un coin est fixé. Choisissez le coin opposé.',
  spanning: '{width} de large, {height} de haut\u00a0: {area}.',
  drawn: 'Rectangle tracé\u00a0: {width} de large sur {height} de haut.',
  removed: 'Rectangle retiré.',
  cancelled: 'Annulé.',

  noClueBroken: 'Un rectangle doit contenir un repère.',
  cluesBroken: 'Un rectangle ne contient qu’un repère.',
  areaBroken: 'Le repère indique {wanted}, et ce rectangle fait {area}.',
  shapeBroken: 'Ce rectangle n’a pas la forme de son repère.',

  lookAtClue: 'Regardez le repère en {cell}.',
  lookAtCell: 'Quel repère peut atteindre la case en {cell}\u00a0?',
  oneFit: 'Un seul rectangle convient encore à ce repère.',
  sharedCells: 'Quelle que soit sa position, son rectangle couvre les cases en pointillé.',
  oneOwner: 'Seul le repère en {cell} peut atteindre cette case.',
  strandsCell: 'Avec le rectangle ombré, aucun repère n’atteindrait la case en {cell}.',
  strandsClue: 'Avec le rectangle ombré, le repère en {cell} n’aurait plus de place.',
  settled: '{reason} Il ne reste qu’un tracé possible.',
  notedIt: 'C’est maintenant noté sur la grille.',

  ruleCover: 'Couvrez la grille de rectangles qui ne se chevauchent pas. Chacun contient un repère.',
  ruleArea: 'Un nombre indique combien de cases compte son rectangle.',
  ruleShape: 'Un contour indique s’il est carré, en largeur ou en hauteur.',
  ruleHidden: 'Un point d’interrogation autorise n’importe quelle aire.',
  dragGesture: 'Faites glisser d’un coin à l’autre, ou touchez les deux coins.',
  tapGesture: 'Touchez un rectangle pour le retirer, ou tracez par-dessus.',
  moveKeys: 'Changer de case',
  cornerKey: 'Fixer un coin, puis le coin opposé',
  removeKey: 'Retirer le rectangle',

  tourArea: 'Ce repère demande un rectangle de 4 cases. Faites glisser d’un coin à l’autre.',
  tourShape: 'Ce contour demande un rectangle en largeur, de 6 cases.',
  tourHidden: 'Celui-ci est en hauteur, et son point d’interrogation autorise n’importe quelle aire.',
  tourLast: 'Il reste un repère. Couvrez les dernières cases.',
} satisfies TranslationOf<typeof useRectanglesText>
