import type { TranslationOf } from '../../../../kit.js'
import type { useStarsName } from '../names.js'
import type { useStarsText } from '../text.js'

export const names = { name: 'スター' } satisfies TranslationOf<typeof useStarsName>

export const text = {
  goal: '各行・列・領域に星を1つ。星どうしは隣り合いません。',
  keysHelp: '矢印キーで移動します。Enter でバツ、もう一度で星になります。S ですぐに星を置けます。',
  empty: '空き',
  cross: 'バツ',
  star: '星',
  inRegion: '{content}、領域{region}',
  region: '領域{list}',
  regions: '領域{list}',
  marked: '{cell}：{mark}。',
  crossedOut: '{count}マスにバツを付けました。',
  cleared: '{count}マスを空きに戻しました。',
  autoCross: '自動でバツを付ける',

  touchBroken: '星は斜めにも隣り合えません。',
  rowBroken: '星は各行に1つだけです。',
  columnBroken: '星は各列に1つだけです。',
  regionBroken: '星は各領域に1つだけです。',
  noRoom: '斜線のマスはすべてバツですが、どれかに星が必要です。',

  look: '{units}に注目しましょう。',
  single: '{units}で星を置けるのは{cell}だけです。',
  confined: '{units}の星は必ず{within}に入るので、{within}のほかのマスには入りません。',
  set: '{units}の星はすべて{within}に入るので、{within}のほかのマスには入りません。',
  blocks: '印の付いたバツに星を置くと、{units}に星を置けなくなります。',

  ruleOne: '各行、各列、各領域に星を1つずつ置きます。',
  ruleTouch: '星どうしは、縦・横・斜めに隣り合いません。',
  ruleCross: '星が入らないマスにはバツを付けましょう。バツはメモにすぎません。',
  ruleConfined: '領域が1つの行に収まっていれば、その行のほかのマスに星は入りません。',
  tapGesture: 'タップでバツ、もう一度で星、さらにもう一度で消えます。',
  dragGesture: 'ドラッグでまとめてバツを付けます。バツから始めると消せます。',
  rightGesture: '右クリックですぐに星を置けます。',
  moveKeys: 'マスを移動する',
  cycleKey: 'バツ、星、消す',
  starKey: '星を置く、消す',
  crossKey: 'バツを付ける、消す',
  clearKey: 'マスを空きに戻す',

  tourFirst: '各領域に星が1つ必要で、この領域は1マスだけです。2回タップしましょう。',
  tourCross: '同じ行にほかの星は入りません。これらのマスをドラッグしてバツを付けましょう。',
  tourTouch: '星は隣り合わないので、この行で残るのは1マスだけです。星を置きましょう。',
  tourColumn: '各列の星も1つだけです。この行も残りは1マスです。',
  tourLast: '残るは1行と1列です。最後の星を置きましょう。',
} satisfies TranslationOf<typeof useStarsText>
