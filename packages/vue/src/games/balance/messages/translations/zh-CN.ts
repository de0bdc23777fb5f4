import type { TranslationOf } from '../../../../kit.js'
import type { useBalanceName } from '../names.js'
import type { useBalanceText } from '../text.js'

export const names = { name: '平衡' } satisfies TranslationOf<typeof useBalanceName>

export const text = {
  goal: '每行每列两种图形各半，不能三个相同相连。',
  keysHelp: '方向键移动。按 Enter 放圆形，再按一次放菱形。按 1 或 2 可直接放置。',
  empty: '空',
  circle: '圆形',
  diamond: '菱形',
  given: '{content}，题目给定',
  same: '与{side}的格子相同',
  differ: '与{side}的格子不同',
  up: '上方',
  down: '下方',
  left: '左边',
  right: '右边',
  placed: '{cell}：{symbol}。',

  threeBroken: '相同的图形不能三个相连。',
  countBroken: '每行每列中，每种图形只能有 {count} 个。',
  sameBroken: '= 两侧的格子必须相同。',
  differBroken: '× 两侧的格子必须不同。',

  look: '请看{line}。',
  pairHint: '已有两个相同图形相连，不能连成三个。{conclusion}',
  gapHint: '两个相同图形之间再放同样的，就连成三个了。{conclusion}',
  sameHint: '= 表示这两格相同。{conclusion}',
  differHint: '× 表示这两格不同。{conclusion}',
  countHint: '这一排已有一种图形放满 {count} 个。{conclusion}',
  sameBesideHint: '= 两侧的格子若与邻格相同，就连成三个了。{conclusion}',
  sameCountHint: '这里有一种图形只能再放一个，而 = 两侧需要两个。{conclusion}',
  differCountHint: '每个 × 两侧两种图形各一，算上后有一种已用完。{conclusion}',
  trialHint: '若放另一种图形，斜纹处就会违反规则。{conclusion}',
  lineHint: '若放另一种图形，这一排就无法填完。{conclusion}',
  circleAt: '所以{cell}是圆形。',
  diamondAt: '所以{cell}是菱形。',
  circles: '所以标出的格子都是圆形。',
  diamonds: '所以标出的格子都是菱形。',

  ruleHalf: '填满盘面，使每行每列都是一半圆形、一半菱形。',
  ruleThree: '无论横竖，相同的图形都不能三个相连。',
  ruleSigns: '= 两侧的格子相同，× 两侧的格子不同。',
  ruleGap: '两个相同图形相连，两端是另一种；相隔一格，中间是另一种。',
  tapGesture: '点一下放圆形，再点放菱形，再点清空。',
  rightGesture: '右键点击可直接放菱形。',
  moveKeys: '移到别的格子',
  cycleKey: '圆形、菱形、清空',
  symbolKeys: '放圆形或菱形',
  clearKey: '清空格子',

  tourThree: '相同的图形不能三个相连。点标出的格子，放上圆形。',
  tourHalf: '每行每列两种各半，这一行已有两个圆形。点两下放菱形。',
  tourSame: '= 两侧的格子相同。',
  tourDiffer: '× 两侧的格子不同。',
  tourRest: '剩下的自己试试吧。',
} satisfies TranslationOf<typeof useBalanceText>
