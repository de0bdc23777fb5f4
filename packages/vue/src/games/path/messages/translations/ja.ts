import type { TranslationOf } from '../../../../kit.js'
import type { usePathName } from '../names.js'
import type { usePathText } from '../text.js'

export const names = { name: '一本道' } satisfies TranslationOf<typeof usePathName>

export const text = {
  goal: '1 から {last} まで順につなぎ、全マスを通ります。',
  keysHelp: '矢印キーで線を引き、戻ると消えます。Shift と矢印キーで盤面を見て回れます。',
  empty: '空き',
  number: '数字 {number}',
  onLine: '線の{step}マス目',
  lineEnd: '線の先端、{step}マス目',
  walls: '壁：{sides}',
  noted: '線が通る方向：{sides}',
  notedOff: '線が通らない方向：{sides}',
  up: '上',
  down: '下',
  left: '左',
  right: '右',
  drawn: '線の先端は{cell}です。残り{count}マスです。',
  blocked: 'そこへは線を引けません。',

  orderBroken: '{number} より先に {due} を通る必要があります。',
  endBroken: '{number} で終わる前に、全マスを通る必要があります。',

  lookAtEnd: '線の先端、{cell}に注目しましょう。',
  look: '{cell}に注目しましょう。',
  onlyWay: 'ここから進める方向は{side}だけです。',
  twoWays: '印のマスは2方向しか開いていないので、今{side}へ進んで入る必要があります。',
  followNote: '前のヒントで、線は{side}へ進むとわかっています。',
  certain: '線は必ずこれらの部分を通ります。どれも、開いた辺に余りのないマスにつながっています。',
  supposeOn: '線が{cell}から{side}へ進むとします。',
  supposeOff: '線が{cell}から{side}へ進まないとします。',
  deadEnd: 'すると{cell}が行き止まりになります。',
  branch: 'すると{cell}で線が枝分かれします。',
  loop: 'すると{cell}で線が輪になります。',
  order: 'すると{cell}で数字が順番どおりにつながりません。',
  early: 'すると{cell}で線がつながりきって、通らないマスが残ります。',
  advanced: '線を進めました。',
  notedIt: '盤面にメモしました。',

  ruleOrder: '1 から最後の数字まで、数字を順に通る1本の線を引きます。',
  ruleFill: '線はすべてのマスを通り、交差しません。',
  ruleWalls: '壁は通り抜けられません。',
  ruleCorner: '角など2方向しか開いていないマスを通るときは、その両方を使います。',
  dragGesture: '線の先端からドラッグして引きます。線に沿って戻ると消えます。',
  cutGesture: '線をタップすると、そこで切れます。',
  tapGesture: '先端と同じ行か列のマスをタップすると、そこまで線を引きます。',
  drawKeys: '線を引く、戻る',
  moveKeys: '線を引かずに移動する',
  cutKey: 'そこで線を切る、そこまで引く',
  rubKey: '1マス消す',

  tourFirst: '点に沿って 1 から 2 へドラッグしましょう。矢印キーも使えます。',
  tourFill: '全マスを通る必要があるので、遠回りして 3 へ進みましょう。',
  tourWall: '壁が道をふさいでいます。回り込んで 4 で終えましょう。',
} satisfies TranslationOf<typeof usePathText>
