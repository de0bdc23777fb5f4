import type { TranslationOf } from '../../../../kit.js'
import type { useRectanglesName } from '../names.js'
import type { useRectanglesText } from '../text.js'

export const names = { name: '矩形' } satisfies TranslationOf<typeof useRectanglesName>

export const text = {
  goal: '用矩形铺满盘面，每条线索一个。',
  keysHelp: '方向键移动。按 Enter 先定一个角，再定对角。在矩形上按 Enter 可移除它。',
  empty: '空',
  clue: '线索：{area}，{shape}',
  area: '{count} 格',
  anyArea: '面积不限',
  square: '正方形',
  wide: '横长形',
  tall: '竖长形',
  anyShape: '形状不限',
  inBox: '在宽 {width}、高 {height} 的矩形内',
  noted: '属于{cell}的线索',
  cornerSet: '已定好一个角，请选择对角。',
  spanning: '宽 {width}，高 {height}：{area}。',
  drawn: '已画出宽 {width}、高 {height} 的矩形。',
  removed: '已移除矩形。',
  cancelled: '已取消。',

  noClueBroken: '矩形里必须有一条线索。',
  cluesBroken: '矩形里只能有一条线索。',
  areaBroken: '线索要求 {wanted} 格，而这个矩形有 {area} 格。',
  shapeBroken: '这个矩形的形状与线索不符。',

  lookAtClue: '请看{cell}的线索。',
  lookAtCell: '哪条线索能覆盖到{cell}？',
  oneFit: '符合这条线索的矩形只剩一个。',
  sharedCells: '无论它的矩形怎么放，都会盖住虚线格。',
  oneOwner: '只有{cell}的线索能覆盖到那一格。',
  strandsCell: '若画成阴影矩形，就没有线索能覆盖到{cell}。',
  strandsClue: '若画成阴影矩形，{cell}的线索就没有位置了。',
  settled: '{reason}这样就只剩一种画法。',
  notedIt: '已记在盘面上。',

  ruleCover: '用互不重叠的矩形铺满盘面，每个矩形含一条线索。',
  ruleArea: '数字表示它的矩形有多少格。',
  ruleShape: '轮廓表示它是正方形、横长形还是竖长形。',
  ruleHidden: '问号表示面积不限。',
  dragGesture: '从一个角拖到对角，或依次点这两个角。',
  tapGesture: '点矩形即可移除，也可以直接在上面重画。',
  moveKeys: '移到别的格子',
  cornerKey: '先定一个角，再定对角',
  removeKey: '移除矩形',

  tourArea: '这条线索需要一个 4 格的矩形。从一个角拖到对角。',
  tourShape: '这个轮廓要求横长的矩形，共 6 格。',
  tourHidden: '这个是竖长形，问号表示面积不限。',
  tourLast: '还剩一条线索。把剩下的铺满吧。',
} satisfies TranslationOf<typeof useRectanglesText>
