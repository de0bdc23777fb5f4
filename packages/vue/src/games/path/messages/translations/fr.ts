import type { TranslationOf } from '../../../../kit.js'
import type { usePathName } from '../names.js'
import type { usePathText } from '../text.js'

export const names = { name: 'Chemin' } satisfies TranslationOf<typeof usePathName>

export const text = {
  goal: 'Reliez 1 à {last} dans l’ordre, par toutes les cases.',
  keysHelp:
    'Les flèches tracent le chemin, et revenir en arrière l’efface. Maj et une flèche explorent la grille.',
  empty: 'vide',
  number: 'nombre {number}',
  onLine: 'étape {step} du chemin',
  lineEnd: 'bout du chemin, étape {step}',
  walls: 'mur\u00a0: {sides}',
  noted: 'le chemin passera\u00a0: {sides}',
  notedOff: 'le chemin ne passera pas\u00a0: {sides}',
  up: 'vers le haut',
  down: 'vers le bas',
  left: 'vers la gauche',
  right: 'vers la droite',
  drawn: {
    one: 'Le chemin s’arrête en {cell}. Il reste {count} case.',
    other: 'Le chemin s’arrête en {cell}. Il reste {count} cases.',
  },
  blocked: 'Le chemin ne peut pas aller là.',

  orderBroken: 'Le chemin doit atteindre le {due} avant le {number}.',
  endBroken: 'Le chemin doit remplir toutes les cases avant de finir au {number}.',

  lookAtEnd: 'Regardez le bout de votre chemin, en {cell}.',
  look: 'Regardez la case en {cell}.',
  onlyWay: 'D’ici, le chemin ne peut continuer que {side}.',
  twoWays: 'La case marquée n’a que deux côtés libres\u00a0: le chemin doit y entrer maintenant, {side}.',
  followNote: 'Un indice précédent a montré que le chemin continue {side}.',
  certain: 'Le chemin doit prendre ces segments. Chacun dessert une case sans côté libre en trop.',
  supposeOn: 'Supposons que le chemin aille {side} depuis la {cell}.',
  supposeOff: 'Supposons que le chemin n’aille pas {side} depuis la {cell}.',
  deadEnd: 'Alors la case en {cell} deviendrait une impasse.',
  branch: 'Alors il se diviserait en deux en {cell}.',
  loop: 'Alors il fermerait une boucle en {cell}.',
  order: 'Alors il relierait des nombres dans le désordre en {cell}.',
  early: 'Alors il se raccorderait en {cell}, en oubliant des cases.',
  advanced: 'Le chemin avance.',
  notedIt: 'C’est maintenant noté sur la grille.',

  ruleOrder: 'Tracez un seul chemin du 1 au dernier nombre, en passant par les autres dans l’ordre.',
  ruleFill: 'Le chemin remplit toutes les cases, sans jamais se croiser.',
  ruleWalls: 'Il ne peut pas traverser un mur.',
  ruleCorner: 'Une case à deux côtés libres, comme un coin, utilise les deux, sauf au départ et à l’arrivée.',
  dragGesture: 'Faites glisser depuis le bout du chemin pour tracer. Revenez en arrière pour effacer.',
  cutGesture: 'Touchez le chemin pour le couper à cet endroit.',
  tapGesture: 'Touchez une case alignée avec son bout pour tracer jusque-là.',
  drawKeys: 'Tracer ou revenir en arrière',
  moveKeys: 'Se déplacer sans tracer',
  cutKey: 'Couper le chemin ici, ou tracer jusqu’ici',
  rubKey: 'Effacer une case',

  tourFirst: 'Faites glisser du 1 au 2 en suivant les points, ou utilisez les flèches.',
  tourFill: 'Le chemin doit remplir toutes les cases\u00a0: faites le détour jusqu’au 3.',
  tourWall: 'Un mur barre le passage. Contournez-le, et finissez au 4.',
} satisfies TranslationOf<typeof usePathText>
