import type { TranslationOf } from '../../../../kit.js'
import type { usePathName } from '../names.js'
import type { usePathText } from '../text.js'

export const names = { name: 'Pfad' } satisfies TranslationOf<typeof usePathName>

export const text = {
  goal: 'Verbinde 1 bis {last} der Reihe nach, durch alle Felder.',
  keysHelp:
    'Pfeiltasten zeichnen die Linie, Zurückgehen löscht sie. Mit Umschalt und Pfeiltaste erkundest du das Brett.',
  empty: 'leer',
  number: 'Zahl {number}',
  onLine: 'Schritt {step} der Linie',
  lineEnd: 'Ende der Linie, Schritt {step}',
  walls: 'Wand: {sides}',
  noted: 'die Linie wird hier verlaufen: {sides}',
  notedOff: 'die Linie wird hier nicht verlaufen: {sides}',
  up: 'oben',
  down: 'unten',
  left: 'links',
  right: 'rechts',
  drawn: {
    one: 'Die Linie endet in {cell}. {count} Feld ist übrig.',
    other: 'Die Linie endet in {cell}. {count} Felder sind übrig.',
  },
  blocked: 'Dorthin kann die Linie nicht.',

  orderBroken: 'Die Linie muss die {due} vor der {number} erreichen.',
  endBroken: 'Die Linie muss alle Felder füllen, bevor sie bei der {number} endet.',

  lookAtEnd: 'Sieh dir das Ende deiner Linie in {cell} an.',
  look: 'Sieh dir {cell} an.',
  onlyWay: 'Von hier kann die Linie nur nach {side} weiter.',
  twoWays: 'Das markierte Feld hat nur zwei offene Seiten, also muss die Linie jetzt hinein: nach {side}.',
  followNote: 'Ein früherer Tipp hat gezeigt, dass die Linie nach {side} weitergeht.',
  certain: 'Die Linie braucht diese Stücke. Jedes gehört zu einem Feld, das keine offene Seite übrig hat.',
  supposeOn: 'Angenommen, die Linie ginge von {cell} nach {side}.',
  supposeOff: 'Angenommen, die Linie ginge von {cell} nicht nach {side}.',
  deadEnd: 'Dann würde das Feld in {cell} zur Sackgasse.',
  branch: 'Dann würde sie sich in {cell} gabeln.',
  loop: 'Dann würde sie in {cell} eine Schleife schließen.',
  order: 'Dann würde sie in {cell} Zahlen in falscher Reihenfolge verbinden.',
  early: 'Dann würde sie in {cell} zu früh fertig und ließe Felder aus.',
  advanced: 'Die Linie geht weiter.',
  notedIt: 'Das ist jetzt auf dem Brett notiert.',

  ruleOrder: 'Zeichne eine Linie von der 1 bis zur letzten Zahl, der Reihe nach durch alle anderen.',
  ruleFill: 'Die Linie füllt jedes Feld und kreuzt sich nie.',
  ruleWalls: 'Sie kann nicht durch Wände gehen.',
  ruleCorner:
    'Ein Feld mit nur zwei offenen Seiten, etwa eine Ecke, nutzt beide, wenn es nicht Start oder Ziel ist.',
  dragGesture: 'Ziehe vom Ende der Linie aus, um zu zeichnen. Fahre auf ihr zurück, um zu löschen.',
  cutGesture: 'Tippe auf die Linie, um sie dort abzuschneiden.',
  tapGesture: 'Tippe auf ein Feld in der Zeile oder Spalte ihres Endes, um bis dorthin zu zeichnen.',
  drawKeys: 'Zeichnen oder zurückgehen',
  moveKeys: 'Bewegen, ohne zu zeichnen',
  cutKey: 'Linie dort abschneiden oder bis dorthin zeichnen',
  rubKey: 'Ein Feld löschen',

  tourFirst: 'Ziehe entlang der Punkte von der 1 zur 2 oder nutze die Pfeiltasten.',
  tourFill: 'Die Linie muss jedes Feld füllen, also nimm den langen Weg zur 3.',
  tourWall: 'Eine Wand versperrt den Weg. Geh um sie herum und ende bei der 4.',
} satisfies TranslationOf<typeof usePathText>
