import type { TranslationOf } from '../../../../kit.js'
import type { useRectanglesName } from '../names.js'
import type { useRectanglesText } from '../text.js'

export const names = { name: 'Rechtecke' } satisfies TranslationOf<typeof useRectanglesName>

export const text = {
  goal: 'Fülle das Brett mit Rechtecken, eines je Vorgabe.',
  keysHelp:
    'Pfeiltasten wechseln das Feld. Enter setzt eine Ecke, dann die gegenüberliegende. Auf einem Rechteck entfernt Enter dieses.',
  empty: 'leer',
  clue: 'Vorgabe: {area}, {shape}',
  area: { one: '{count} Feld', other: '{count} Felder' },
  anyArea: 'beliebige Fläche',
  square: 'quadratisch',
  wide: 'breit',
  tall: 'hoch',
  anyShape: 'beliebige Form',
  inBox: 'in einem Rechteck, {width} breit und {height} hoch',
  noted: 'gehört zur Vorgabe in {cell}',
  cornerSet: 'Eine Ecke steht. Wähle nun die gegenüberliegende.',
  spanning: '{width} breit, {height} hoch: {area}.',
  drawn: 'Rechteck gezeichnet, {width} breit und {height} hoch.',
  removed: 'Rechteck entfernt.',
  cancelled: 'Abgebrochen.',

  noClueBroken: 'Ein Rechteck braucht eine Vorgabe.',
  cluesBroken: 'Ein Rechteck enthält nur eine Vorgabe.',
  areaBroken: 'Die Vorgabe verlangt {wanted}, dieses Rechteck hat {area}.',
  shapeBroken: 'Dieses Rechteck hat nicht die Form seiner Vorgabe.',

  lookAtClue: 'Sieh dir die Vorgabe in {cell} an.',
  lookAtCell: 'Welche Vorgabe kann {cell} erreichen?',
  oneFit: 'Zu dieser Vorgabe passt nur noch ein Rechteck.',
  sharedCells: 'Wie ihr Rechteck auch liegt, es bedeckt die gestrichelten Felder.',
  oneOwner: 'Nur die Vorgabe in {cell} kann dieses Feld erreichen.',
  strandsCell: 'Mit dem schattierten Rechteck könnte keine Vorgabe {cell} erreichen.',
  strandsClue: 'Mit dem schattierten Rechteck hätte die Vorgabe in {cell} keinen Platz.',
  settled: '{reason} So bleibt nur eine Möglichkeit.',
  notedIt: 'Das ist jetzt auf dem Brett notiert.',

  ruleCover: 'Fülle das Brett mit Rechtecken, die sich nicht überlappen. Jedes enthält eine Vorgabe.',
  ruleArea: 'Eine Zahl gibt an, wie viele Felder ihr Rechteck hat.',
  ruleShape: 'Ein Umriss gibt an, ob es quadratisch, breit oder hoch ist.',
  ruleHidden: 'Ein Fragezeichen erlaubt jede Fläche.',
  dragGesture: 'Ziehe von Ecke zu Ecke oder tippe auf die beiden Ecken.',
  tapGesture: 'Tippe auf ein Rechteck, um es zu entfernen, oder zeichne darüber.',
  moveKeys: 'Zu einem anderen Feld gehen',
  cornerKey: 'Ecke setzen, dann die gegenüberliegende',
  removeKey: 'Rechteck entfernen',

  tourArea: 'Diese Vorgabe braucht ein Rechteck aus 4 Feldern. Ziehe von Ecke zu Ecke.',
  tourShape: 'Dieser Umriss verlangt ein breites Rechteck, und zwar aus 6 Feldern.',
  tourHidden: 'Dieses ist hoch, und sein Fragezeichen erlaubt jede Fläche.',
  tourLast: 'Eine Vorgabe ist übrig. Fülle den Rest.',
} satisfies TranslationOf<typeof useRectanglesText>
