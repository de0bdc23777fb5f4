import type { TranslationOf } from '../../../../kit.js'
import type { useRectanglesName } from '../names.js'
import type { useRectanglesText } from '../text.js'

export const names = { name: '矩形' } satisfies TranslationOf<typeof useRectanglesName>

export const text = {
  goal: '用矩形鋪滿盤面，每個線索一個。',
  keysHelp: '方向鍵移動。按 Enter 先定一個角，再定對角。在矩形上按 Enter 可移除它。',
  empty: '空格',
  clue: '線索：{area}，{shape}',
  area: '{count} 格',
  anyArea: '面積不限',
  square: '正方形',
  wide: '橫長形',
  tall: '直長形',
  anyShape: '形狀不限',
  inBox: '在寬 {width}、高 {height} 的矩形內',
  noted: '屬於{cell}的線索',
  cornerSet: '已定好一個角，請選擇對角。',
  spanning: '寬 {width}，高 {height}：{area}。',
  drawn: '已畫出寬 {width}、高 {height} 的矩形。',
  removed: '已移除矩形。',
  cancelled: '已取消。',

  noClueBroken: '矩形裡必須有一個線索。',
  cluesBroken: '矩形裡只能有一個線索。',
  areaBroken: '線索要求 {wanted} 格，而這個矩形有 {area} 格。',
  shapeBroken: '這個矩形的形狀和線索不符。',

  lookAtClue: '看看{cell}的線索。',
  lookAtCell: '哪個線索能涵蓋到{cell}？',
  oneFit: '符合這個線索的矩形只剩一個。',
  sharedCells: '不論它的矩形怎麼放，都會蓋住虛線格。',
  oneOwner: '只有{cell}的線索能涵蓋到那一格。',
  strandsCell: '若畫成陰影矩形，就沒有線索能涵蓋到{cell}。',
  strandsClue: '若畫成陰影矩形，{cell}的線索就沒有位置了。',
  settled: '{reason}這樣就只剩一種畫法。',
  notedIt: '已記在盤面上。',

  ruleCover: '用互不重疊的矩形鋪滿盤面，每個矩形含一個線索。',
  ruleArea: '數字表示它的矩形有幾格。',
  ruleShape: '外框表示它是正方形、橫長形還是直長形。',
  ruleHidden: '問號表示面積不限。',
  dragGesture: '從一個角拖到對角，或依序點這兩個角。',
  tapGesture: '點矩形即可移除，也可以直接在上面重畫。',
  moveKeys: '移到別的格子',
  cornerKey: '先定一個角，再定對角',
  removeKey: '移除矩形',

  tourArea: '這個線索需要一個 4 格的矩形。從一個角拖到對角。',
  tourShape: '這個外框要求橫長的矩形，共 6 格。',
  tourHidden: '這個是直長形，問號表示面積不限。',
  tourLast: '還剩一個線索。把剩下的鋪滿吧。',
} satisfies TranslationOf<typeof useRectanglesText>
