import type { TranslationOf } from '../../../../kit.js'
import type { useStarsName } from '../names.js'
import type { useStarsText } from '../text.js'

export const names = { name: 'Sterne' } satisfies TranslationOf<typeof useStarsName>

export const text = {
  goal: 'Ein Stern je Zeile, Spalte, Region. Keine Berührung.',
  keysHelp:
    'Pfeiltasten wechseln das Feld. Enter setzt ein Kreuz, dann einen Stern. S setzt sofort einen Stern.',
  empty: 'leer',
  cross: 'Kreuz',
  star: 'Stern',
  inRegion: '{content}, Region {region}',
  region: 'Region {list}',
  regions: 'Regionen {list}',
  marked: '{cell}: {mark}.',
  crossedOut: { one: '{count} Feld durchgestrichen.', other: '{count} Felder durchgestrichen.' },
  cleared: { one: '{count} Feld geleert.', other: '{count} Felder geleert.' },
  autoCross: 'Automatische Kreuze',

  touchBroken: 'Sterne dürfen sich nicht berühren, auch nicht über Eck.',
  rowBroken: 'Eine Zeile hat nur einen Stern.',
  columnBroken: 'Eine Spalte hat nur einen Stern.',
  regionBroken: 'Eine Region hat nur einen Stern.',
  noRoom: 'Alle gestreiften Felder haben ein Kreuz, aber eines braucht einen Stern.',

  look: 'Sieh dir die {units} an.',
  single: 'Für den Stern der {units} bleibt nur ein Feld: {cell}.',
  confined: 'Der Stern der {units} muss in die {within}, also hat der Rest der {within} keinen.',
  set: 'Die Sterne der {units} müssen in die {within}, deren Rest also keinen hat.',
  blocks: 'Ein Stern auf einem markierten Kreuz ließe keinen Platz für den Stern der {units}.',

  ruleOne: 'Setze einen Stern in jede Zeile, jede Spalte und jede Region.',
  ruleTouch: 'Sterne berühren sich nie, auch nicht über Eck.',
  ruleCross: 'Streiche Felder durch, in denen kein Stern stehen kann. Kreuze sind nur deine Notizen.',
  ruleConfined: 'Liegt eine Region ganz in einer Zeile, hat der Rest dieser Zeile keinen Stern.',
  tapGesture: 'Tippe einmal für ein Kreuz, noch einmal für einen Stern und ein drittes Mal zum Leeren.',
  dragGesture: 'Ziehe, um viele Felder durchzustreichen. Beginne auf einem Kreuz, um sie zu leeren.',
  rightGesture: 'Ein Rechtsklick setzt sofort einen Stern.',
  moveKeys: 'Zu einem anderen Feld gehen',
  cycleKey: 'Kreuz, Stern, leer',
  starKey: 'Stern setzen oder entfernen',
  crossKey: 'Kreuz setzen oder entfernen',
  clearKey: 'Feld leeren',

  tourFirst: 'Jede Region braucht einen Stern, und diese hat nur ein Feld. Tippe zweimal darauf.',
  tourCross: 'In seine Zeile darf kein zweiter Stern. Ziehe über diese Felder, um sie durchzustreichen.',
  tourTouch: 'Sterne berühren sich nie, also bleibt in dieser Zeile nur ein Feld. Setze dort einen Stern.',
  tourColumn: 'Auch jede Spalte hat nur einen Stern. Wieder bleibt in dieser Zeile nur ein Feld.',
  tourLast: 'Eine Zeile und eine Spalte sind übrig. Setze den letzten Stern.',
} satisfies TranslationOf<typeof useStarsText>
