import type { TranslationOf } from '../../../../kit.js'
import type { useBalanceName } from '../names.js'
import type { useBalanceText } from '../text.js'

export const names = { name: 'Équilibre' } satisfies TranslationOf<typeof useBalanceName>

export const text = {
  goal: 'Moitié-moitié par rangée, sans trois pareils de suite.',
  keysHelp:
    'Les flèches changent de case. Entrée met un cercle, puis un losange. 1 et 2 les placent directement.',
  empty: 'vide',
  circle: 'cercle',
  diamond: 'losange',
  given: '{content}, donné',
  same: 'identique à la case {side}',
  differ: 'diffère de la case {side}',
  up: 'du dessus',
  down: 'du dessous',
  left: 'de gauche',
  right: 'de droite',
  placed: '{cell}\u00a0: {symbol}.',

  threeBroken: 'Jamais trois symboles identiques de suite.',
  countBroken: 'Une rangée n’a que {count} symboles de chaque sorte.',
  sameBroken: 'Deux cases reliées par = sont identiques.',
  differBroken: 'Deux cases reliées par × sont différentes.',

  look: 'Regardez {line}.',
  pairHint: 'Deux pareils côte à côte excluent un troisième. {conclusion}',
  gapHint: 'Entre deux pareils, pas de troisième. {conclusion}',
  sameHint: 'Le = rend ces deux cases identiques. {conclusion}',
  differHint: 'Le × rend ces deux cases différentes. {conclusion}',
  countHint: 'Cette rangée a déjà ses {count} symboles d’une sorte. {conclusion}',
  sameBesideHint: 'Si la paire = était comme sa voisine, cela en ferait trois. {conclusion}',
  sameCountHint: 'Un symbole n’a plus qu’une place ici, et la paire = en veut deux. {conclusion}',
  differCountHint: 'Chaque paire × a les deux symboles, ce qui épuise l’un d’eux. {conclusion}',
  trialHint: 'L’autre symbole finirait par violer une règle dans la zone hachurée. {conclusion}',
  lineHint: 'Avec l’autre symbole, impossible de finir cette rangée. {conclusion}',
  circleAt: 'Donc un cercle en {cell}.',
  diamondAt: 'Donc un losange en {cell}.',
  circles: 'Donc des cercles dans les cases marquées.',
  diamonds: 'Donc des losanges dans les cases marquées.',

  ruleHalf: 'Remplissez la grille\u00a0: chaque ligne et chaque colonne a autant de cercles que de losanges.',
  ruleThree: 'Jamais trois symboles identiques de suite, ni en ligne ni en colonne.',
  ruleSigns: 'Deux cases reliées par = sont identiques. Par ×, elles sont différentes.',
  ruleGap:
    'L’autre symbole va de part et d’autre de deux pareils accolés, et dans une case seule entre deux pareils.',
  tapGesture: 'Touchez une fois pour un cercle, deux pour un losange, trois pour effacer.',
  rightGesture: 'Un clic droit place directement un losange.',
  moveKeys: 'Changer de case',
  cycleKey: 'Cercle, losange, effacer',
  symbolKeys: 'Placer un cercle ou un losange',
  clearKey: 'Effacer la case',

  tourThree: 'Jamais trois pareils de suite. Touchez la case marquée pour y mettre un cercle.',
  tourHalf: 'Moitié-moitié par rangée\u00a0: celle-ci a ses deux cercles. Touchez deux fois pour un losange.',
  tourSame: 'Deux cases reliées par = sont identiques.',
  tourDiffer: 'Deux cases reliées par × sont différentes.',
  tourRest: 'À vous de remplir le reste.',
} satisfies TranslationOf<typeof useBalanceText>
