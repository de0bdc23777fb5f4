import type { TranslationOf } from '../../../../kit.js'
import type { useBalanceName } from '../names.js'
import type { useBalanceText } from '../text.js'

export const names = { name: 'Balance' } satisfies TranslationOf<typeof useBalanceName>

export const text = {
  goal: 'Jede Reihe halb und halb, nie drei gleiche in Folge.',
  keysHelp:
    'Pfeiltasten wechseln das Feld. Enter setzt einen Kreis, dann eine Raute. 1 und 2 setzen sie sofort.',
  empty: 'leer',
  circle: 'Kreis',
  diamond: 'Raute',
  given: '{content}, vorgegeben',
  same: 'gleich wie das Feld {side}',
  differ: 'anders als das Feld {side}',
  up: 'darüber',
  down: 'darunter',
  left: 'links',
  right: 'rechts',
  placed: '{cell}: {symbol}.',

  threeBroken: 'Drei gleiche dürfen nicht aufeinander folgen.',
  countBroken: 'Eine Reihe hat jedes Symbol nur {count}-mal.',
  sameBroken: 'Felder mit = dazwischen sind gleich.',
  differBroken: 'Felder mit × dazwischen sind verschieden.',

  look: 'Sieh dir {line} an.',
  pairHint: 'Aus zwei gleichen in Folge dürfen nicht drei werden. {conclusion}',
  gapHint: 'Zwischen zwei gleiche darf kein drittes. {conclusion}',
  sameHint: 'Das = macht diese zwei Felder gleich. {conclusion}',
  differHint: 'Das × macht diese zwei Felder verschieden. {conclusion}',
  countHint: 'Diese Reihe hat ein Symbol schon {count}-mal. {conclusion}',
  sameBesideHint: 'Wäre das Paar mit = wie sein Nachbar, wären es drei gleiche. {conclusion}',
  sameCountHint: 'Ein Symbol passt hier nur noch einmal, das Paar mit = braucht zwei. {conclusion}',
  differCountHint: 'Jedes Paar mit × hat beide Symbole, damit ist eines aufgebraucht. {conclusion}',
  trialHint: 'Das andere Symbol würde zum gestreiften Regelverstoß führen. {conclusion}',
  lineHint: 'Mit dem anderen Symbol ginge diese Reihe nicht auf. {conclusion}',
  circleAt: 'Also kommt ein Kreis in {cell}.',
  diamondAt: 'Also kommt eine Raute in {cell}.',
  circles: 'Also kommen Kreise in die markierten Felder.',
  diamonds: 'Also kommen Rauten in die markierten Felder.',

  ruleHalf: 'Fülle das Brett so, dass jede Zeile und Spalte gleich viele Kreise und Rauten hat.',
  ruleThree: 'Drei gleiche dürfen nicht aufeinander folgen, weder waagerecht noch senkrecht.',
  ruleSigns: 'Felder mit = dazwischen sind gleich, Felder mit × verschieden.',
  ruleGap:
    'Neben zwei gleiche in Folge gehört das andere Symbol, ebenso in eine einzelne Lücke zwischen zwei gleichen.',
  tapGesture: 'Tippe einmal für einen Kreis, noch einmal für eine Raute und ein drittes Mal zum Leeren.',
  rightGesture: 'Ein Rechtsklick setzt sofort eine Raute.',
  moveKeys: 'Zu einem anderen Feld gehen',
  cycleKey: 'Kreis, Raute, leer',
  symbolKeys: 'Kreis oder Raute setzen',
  clearKey: 'Feld leeren',

  tourThree: 'Nie drei gleiche in Folge. Tippe auf das markierte Feld, um einen Kreis zu setzen.',
  tourHalf: 'Jede Reihe ist halb und halb, und diese hat ihre zwei Kreise. Tippe zweimal für eine Raute.',
  tourSame: 'Felder mit = dazwischen sind gleich.',
  tourDiffer: 'Felder mit × dazwischen sind verschieden.',
  tourRest: 'Fülle den Rest jetzt selbst aus.',
} satisfies TranslationOf<typeof useBalanceText>
