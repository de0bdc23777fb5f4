import type { TranslationOf } from '../../../../kit.js'
import type { useStarsName } from '../names.js'
import type { useStarsText } from '../text.js'

export const names = { name: '星星' } satisfies TranslationOf<typeof useStarsName>

export const text = {
  goal: '每行、每列、每个区域一颗星，星星不能相邻。',
  keysHelp: '方向键移动。按 Enter 打叉，再按一次放星。按 S 直接放星。',
  empty: '空',
  cross: '已打叉',
  star: '星星',
  inRegion: '{content}，第 {region} 区',
  region: '第 {list} 区',
  regions: '第 {list} 区',
  marked: '{cell}：{mark}。',
  crossedOut: '已给 {count} 格打叉。',
  cleared: '已清空 {count} 格。',
  autoCross: '自动打叉',

  touchBroken: '星星不能相邻，斜角也不行。',
  rowBroken: '每行只能有一颗星。',
  columnBroken: '每列只能有一颗星。',
  regionBroken: '每个区域只能有一颗星。',
  noRoom: '斜纹格都打了叉，但其中一格必须放星。',

  look: '请看{units}。',
  single: '{units}只剩一格可以放星：{cell}。',
  confined: '{units}的星只能在{within}，所以{within}的其他格没有星。',
  set: '{units}的星都只能在{within}，所以{within}的其他格没有星。',
  blocks: '如果在标出的叉上放星，{units}就没有位置放星了。',

  ruleOne: '在每行、每列和每个区域各放一颗星。',
  ruleTouch: '星星不能相邻，斜角相邻也不行。',
  ruleCross: '给不能放星的格子打叉。叉只是你的笔记。',
  ruleConfined: '如果一个区域全在同一行，这一行的其他格就没有星。',
  tapGesture: '点一下打叉，再点放星，再点清空。',
  dragGesture: '拖动可给多格打叉。从叉上开始拖动则擦除叉。',
  rightGesture: '右键点击可直接放星。',
  moveKeys: '移到别的格子',
  cycleKey: '打叉、放星、清空',
  starKey: '放上或移除星星',
  crossKey: '打叉或移除叉',
  clearKey: '清空格子',

  tourFirst: '每个区域要有一颗星，而这个区域只有一格。点它两下。',
  tourCross: '这一行不能再有别的星。拖过这些格子，给它们打叉。',
  tourTouch: '星星不能相邻，所以这一行只剩一格。给它放上星。',
  tourColumn: '每列也只有一颗星。这一行同样只剩一格。',
  tourLast: '只剩一行一列了。放上最后一颗星吧。',
} satisfies TranslationOf<typeof useStarsText>
