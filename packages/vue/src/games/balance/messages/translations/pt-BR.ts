import type { TranslationOf } from '../../../../kit.js'
import type { useBalanceName } from '../names.js'
import type { useBalanceText } from '../text.js'

export const names = { name: 'Equilíbrio' } satisfies TranslationOf<typeof useBalanceName>

export const text = {
  goal: 'Cada fileira meio a meio, sem três iguais seguidos.',
  keysHelp: 'As setas movem. Enter põe um círculo e depois um losango. 1 e 2 os põem direto.',
  empty: 'vazia',
  circle: 'círculo',
  diamond: 'losango',
  given: '{content}, fixo',
  same: 'igual à célula {side}',
  differ: 'diferente da célula {side}',
  up: 'de cima',
  down: 'de baixo',
  left: 'da esquerda',
  right: 'da direita',
  placed: '{cell}: {symbol}.',

  threeBroken: 'Não pode haver três iguais seguidos.',
  countBroken: 'Uma fileira tem só {count} de cada símbolo.',
  sameBroken: 'Células com = entre elas são iguais.',
  differBroken: 'Células com × entre elas são diferentes.',

  look: 'Repare {line}.',
  pairHint: 'Dois iguais lado a lado não podem virar três. {conclusion}',
  gapHint: 'Entre dois iguais não pode ir um terceiro. {conclusion}',
  sameHint: 'O = torna estas duas células iguais. {conclusion}',
  differHint: 'O × torna estas duas células diferentes. {conclusion}',
  countHint: 'Esta fileira já tem os {count} de um símbolo. {conclusion}',
  sameBesideHint: 'Se o par com = fosse como a vizinha, seriam três iguais. {conclusion}',
  sameCountHint: 'Um símbolo só cabe mais uma vez aqui, e o par com = pede dois. {conclusion}',
  differCountHint: 'Cada par com × tem um de cada, e isso esgota um símbolo. {conclusion}',
  trialHint: 'O outro símbolo acabaria quebrando uma regra na área listrada. {conclusion}',
  lineHint: 'Com o outro símbolo, não daria para completar esta fileira. {conclusion}',
  circleAt: 'Logo, vai um círculo na {cell}.',
  diamondAt: 'Logo, vai um losango na {cell}.',
  circles: 'Logo, as células marcadas são círculos.',
  diamonds: 'Logo, as células marcadas são losangos.',

  ruleHalf: 'Preencha o tabuleiro: cada linha e cada coluna tem metade de círculos e metade de losangos.',
  ruleThree: 'Não pode haver três iguais seguidos, na horizontal ou na vertical.',
  ruleSigns: 'Células com = entre elas são iguais. Com ×, são diferentes.',
  ruleGap: 'O outro símbolo vai ao lado de dois iguais seguidos, e também em uma lacuna entre dois iguais.',
  tapGesture: 'Toque para pôr um círculo, de novo para um losango e mais uma vez para apagar.',
  rightGesture: 'Clique com o botão direito para pôr um losango direto.',
  moveKeys: 'Ir para outra célula',
  cycleKey: 'Círculo, losango, apagar',
  symbolKeys: 'Pôr um círculo ou um losango',
  clearKey: 'Apagar a célula',

  tourThree: 'Não pode haver três iguais seguidos. Toque na célula marcada para pôr um círculo.',
  tourHalf: 'Cada fileira é meio a meio, e esta já tem dois círculos. Toque duas vezes para um losango.',
  tourSame: 'Células com = entre elas são iguais.',
  tourDiffer: 'Células com × entre elas são diferentes.',
  tourRest: 'Agora preencha o resto por conta própria.',
} satisfies TranslationOf<typeof useBalanceText>
