import type { TranslationOf } from '../../../../kit.js'
import type { useBalanceName } from '../names.js'
import type { useBalanceText } from '../text.js'

export const names = { name: '平衡' } satisfies TranslationOf<typeof useBalanceName>

export const text = {
  goal: '每列每欄兩種圖形各半，不能三個相同相連。',
  keysHelp: '方向鍵移動。按 Enter 放圓形，再按一次放菱形。按 1 或 2 可直接放上。',
  empty: '空格',
  circle: '圓形',
  diamond: '菱形',
  given: '{content}，題目給定',
  same: '和{side}的格子相同',
  differ: '和{side}的格子不同',
  up: '上方',
  down: '下方',
  left: '左邊',
  right: '右邊',
  placed: '{cell}：{symbol}。',

  threeBroken: '相同的圖形不能三個相連。',
  countBroken: '每列每欄中，每種圖形只能有 {count} 個。',
  sameBroken: '= 兩側的格子必須相同。',
  differBroken: '× 兩側的格子必須不同。',

  look: '看看{line}。',
  pairHint: '已有兩個相同圖形相連，不能連成三個。{conclusion}',
  gapHint: '兩個相同圖形之間再放一樣的，就連成三個了。{conclusion}',
  sameHint: '= 表示這兩格相同。{conclusion}',
  differHint: '× 表示這兩格不同。{conclusion}',
  countHint: '這一排已有一種圖形放滿 {count} 個。{conclusion}',
  sameBesideHint: '= 兩側的格子若和鄰格相同，就連成三個了。{conclusion}',
  sameCountHint: '這裡有一種圖形只能再放一個，而 = 兩側需要兩個。{conclusion}',
  differCountHint: '每個 × 兩側兩種圖形各一，算進去後有一種已用完。{conclusion}',
  trialHint: '若放另一種圖形，斜紋處就會違反規則。{conclusion}',
  lineHint: '若放另一種圖形，這一排就無法填完。{conclusion}',
  circleAt: '所以{cell}是圓形。',
  diamondAt: '所以{cell}是菱形。',
  circles: '所以標示的格子都是圓形。',
  diamonds: '所以標示的格子都是菱形。',

  ruleHalf: '填滿盤面，讓每列每欄都是一半圓形、一半菱形。',
  ruleThree: '不論橫直，相同的圖形都不能三個相連。',
  ruleSigns: '= 兩側的格子相同，× 兩側的格子不同。',
  ruleGap: '兩個相同圖形相連，兩端是另一種；相隔一格，中間是另一種。',
  tapGesture: '點一下放圓形，再點放菱形，再點就清除。',
  rightGesture: '按右鍵可直接放菱形。',
  moveKeys: '移到別的格子',
  cycleKey: '圓形、菱形、清除',
  symbolKeys: '放圓形或菱形',
  clearKey: '清除格子',

  tourThree: '相同的圖形不能三個相連。點標示的格子，放上圓形。',
  tourHalf: '每列每欄兩種各半，這一列已有兩個圓形。點兩下放菱形。',
  tourSame: '= 兩側的格子相同。',
  tourDiffer: '× 兩側的格子不同。',
  tourRest: '剩下的自己試試吧。',
} satisfies TranslationOf<typeof useBalanceText>
