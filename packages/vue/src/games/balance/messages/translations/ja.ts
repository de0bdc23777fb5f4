import type { TranslationOf } from '../../../../kit.js'
import type { useBalanceName } from '../names.js'
import type { useBalanceText } from '../text.js'

export const names = { name: 'バランス' } satisfies TranslationOf<typeof useBalanceName>

export const text = {
  goal: '各行・列に半分ずつ。同じ形は3つ続きません。',
  keysHelp: '矢印キーで移動します。Enter で丸、もう一度でひし形になります。1 と 2 ですぐに置けます。',
  empty: '空き',
  circle: '丸',
  diamond: 'ひし形',
  given: '{content}、初期配置',
  same: '{side}のマスと同じ',
  differ: '{side}のマスと異なる',
  up: '上',
  down: '下',
  left: '左',
  right: '右',
  placed: '{cell}：{symbol}。',

  threeBroken: '同じ形を3つ続けることはできません。',
  countBroken: '各行・列に同じ形は{count}個までです。',
  sameBroken: '= をはさむマスは同じ形です。',
  differBroken: '× をはさむマスは違う形です。',

  look: '{line}に注目しましょう。',
  pairHint: '2つ並んだ同じ形を3つにはできません。{conclusion}',
  gapHint: '同じ形の間も同じにすると3つ続きます。{conclusion}',
  sameHint: '= があるので、この2マスは同じ形です。{conclusion}',
  differHint: '× があるので、この2マスは違う形です。{conclusion}',
  countHint: 'この並びには一方の形がもう{count}個あります。{conclusion}',
  sameBesideHint: '= の2マスが隣と同じ形だと3つ続きます。{conclusion}',
  sameCountHint: '一方の形はあと1つしか入らず、= の2マスには足りません。{conclusion}',
  differCountHint: '× の2マスには両方の形が1つずつ入り、一方を使い切ります。{conclusion}',
  trialHint: 'もう一方の形だと、斜線の所でルールに反します。{conclusion}',
  lineHint: 'もう一方の形だと、この並びを完成できません。{conclusion}',
  circleAt: 'よって{cell}は丸です。',
  diamondAt: 'よって{cell}はひし形です。',
  circles: 'よって印のマスは丸です。',
  diamonds: 'よって印のマスはひし形です。',

  ruleHalf: '各行・各列で丸とひし形が半分ずつになるように盤面を埋めます。',
  ruleThree: '縦にも横にも、同じ形を3つ続けてはいけません。',
  ruleSigns: '= をはさむマスは同じ形、× をはさむマスは違う形です。',
  ruleGap: '同じ形が2つ並べばその両隣に、1マス空けて並べばその間に、もう一方の形が入ります。',
  tapGesture: 'タップで丸、もう一度でひし形、さらにもう一度で消えます。',
  rightGesture: '右クリックですぐにひし形を置けます。',
  moveKeys: 'マスを移動する',
  cycleKey: '丸、ひし形、消す',
  symbolKeys: '丸かひし形を置く',
  clearKey: 'マスを空きに戻す',

  tourThree: '同じ形は3つ続きません。印のマスをタップして丸を置きましょう。',
  tourHalf: '形は半分ずつで、この行にはもう丸が2つあります。2回タップしてひし形を置きましょう。',
  tourSame: '= をはさむマスは同じ形です。',
  tourDiffer: '× をはさむマスは違う形です。',
  tourRest: '残りは自分で埋めてみましょう。',
} satisfies TranslationOf<typeof useBalanceText>
