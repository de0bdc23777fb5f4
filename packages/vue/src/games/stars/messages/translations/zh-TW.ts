import type { TranslationOf } from '../../../../kit.js'
import type { useStarsName } from '../names.js'
import type { useStarsText } from '../text.js'

export const names = { name: '星星' } satisfies TranslationOf<typeof useStarsName>

export const text = {
  goal: '每列、每欄、每個區域一顆星，星星不能相鄰。',
  keysHelp: '方向鍵移動。按 Enter 打叉，再按一次放星星。按 S 直接放星星。',
  empty: '空格',
  cross: '已打叉',
  star: '星星',
  inRegion: '{content}，第 {region} 區',
  region: '第 {list} 區',
  regions: '第 {list} 區',
  marked: '{cell}：{mark}。',
  crossedOut: '已在 {count} 格打叉。',
  cleared: '已清除 {count} 格。',
  autoCross: '自動打叉',

  touchBroken: '星星不能相鄰，斜角也不行。',
  rowBroken: '每列只能有一顆星。',
  columnBroken: '每欄只能有一顆星。',
  regionBroken: '每個區域只能有一顆星。',
  noRoom: '斜紋格都打了叉，但其中一格必須放星星。',

  look: '看看{units}。',
  single: '{units}只剩一格能放星星：{cell}。',
  confined: '{units}的星星一定在{within}，所以{within}的其他格子沒有星星。',
  set: '{units}的星星一定都在{within}，所以{within}的其他格子沒有星星。',
  blocks: '如果在標示的叉上放星星，{units}就沒有位置放星星了。',

  ruleOne: '在每列、每欄和每個區域各放一顆星。',
  ruleTouch: '星星不能相鄰，斜角相鄰也不行。',
  ruleCross: '在不能放星星的格子打叉。叉只是你的筆記。',
  ruleConfined: '如果一個區域全在同一列，這一列的其他格子就沒有星星。',
  tapGesture: '點一下打叉，再點放星星，再點就清除。',
  dragGesture: '拖曳可在多格打叉。從叉開始拖曳則會清除叉。',
  rightGesture: '按右鍵可直接放星星。',
  moveKeys: '移到別的格子',
  cycleKey: '打叉、放星星、清除',
  starKey: '放上或移除星星',
  crossKey: '打叉或移除叉',
  clearKey: '清除格子',

  tourFirst: '每個區域要有一顆星，而這個區域只有一格。點它兩下。',
  tourCross: '這一列不能再有別的星星。拖過這些格子來打叉。',
  tourTouch: '星星不能相鄰，所以這一列只剩一格。在那裡放星星。',
  tourColumn: '每欄也只有一顆星。這一列同樣只剩一格。',
  tourLast: '只剩一列一欄了。放上最後一顆星吧。',
} satisfies TranslationOf<typeof useStarsText>
