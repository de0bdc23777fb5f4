import type { TranslationOf } from '../../../../kit.js'
import type { useRectanglesName } from '../names.js'
import type { useRectanglesText } from '../text.js'

export const names = { name: '長方形' } satisfies TranslationOf<typeof useRectanglesName>

export const text = {
  goal: '手がかり1つに長方形1つで、盤面を埋めます。',
  keysHelp:
    '矢印キーで移動します。Enter で角を決め、続けて対角を決めます。長方形の上で Enter を押すと消えます。',
  empty: '空き',
  clue: '手がかり：{area}、{shape}',
  area: '{count}マス',
  anyArea: '広さは自由',
  square: '正方形',
  wide: '横長',
  tall: '縦長',
  anyShape: '形は自由',
  inBox: '横{width}、縦{height}の長方形の中',
  noted: '{cell}の手がかりに属する',
  cornerSet: '角を1つ決めました。対角を選びましょう。',
  spanning: '横{width}、縦{height}：{area}。',
  drawn: '横{width}、縦{height}の長方形を描きました。',
  removed: '長方形を消しました。',
  cancelled: 'キャンセルしました。',

  noClueBroken: '長方形には手がかりが必要です。',
  cluesBroken: '長方形に入る手がかりは1つだけです。',
  areaBroken: '手がかりは{wanted}マスですが、この長方形は{area}マスです。',
  shapeBroken: 'この長方形は手がかりと形が違います。',

  lookAtClue: '{cell}の手がかりに注目しましょう。',
  lookAtCell: '{cell}に届く手がかりはどれでしょう？',
  oneFit: 'この手がかりに合う長方形は、もう1つしかありません。',
  sharedCells: 'この長方形は、どう置いても破線のマスを含みます。',
  oneOwner: 'そのマスに届くのは{cell}の手がかりだけです。',
  strandsCell: '影付きの長方形だと、どの手がかりも{cell}に届きません。',
  strandsClue: '影付きの長方形だと、{cell}の手がかりの場所がなくなります。',
  settled: '{reason}これで描き方は1通りに決まります。',
  notedIt: '盤面にメモしました。',

  ruleCover: '重ならない長方形で盤面を埋めます。それぞれに手がかりが1つ入ります。',
  ruleArea: '数字は、その長方形のマスの数です。',
  ruleShape: '枠の形は、正方形・横長・縦長のどれかを表します。',
  ruleHidden: '「？」なら広さは自由です。',
  dragGesture: '角から対角へドラッグするか、その2つの角をタップします。',
  tapGesture: '長方形はタップで消せます。上から描き直すこともできます。',
  moveKeys: 'マスを移動する',
  cornerKey: '角を決め、続けて対角を決める',
  removeKey: '長方形を消す',

  tourArea: 'この手がかりには4マスの長方形が必要です。角から対角へドラッグしましょう。',
  tourShape: 'この枠は横長の長方形を表し、広さは6マスです。',
  tourHidden: 'これは縦長です。「？」なので広さは自由です。',
  tourLast: '手がかりはあと1つです。残りを埋めましょう。',
} satisfies TranslationOf<typeof useRectanglesText>
