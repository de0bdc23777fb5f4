import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: '{row}行{column}列',
  row: '{list}行目',
  rows: '{list}行目',
  column: '{list}列目',
  columns: '{list}列目',
  hinted: '{content}、印あり',
  explain: '解説',
  apply: '適用',
  erase: '取り消す',
  readOn: 'メッセージの全文を表示',
  mistake: '{cell}に間違いがあります。',
  mistakes: '間違いが複数あります。最初は{cell}です。',
  erased: '取り消しました。',
  answer: 'ここからは簡単な理由では進めません。次の一手は{cell}です。',
  answered: '{cell}を進めました。',
  tourTitle: 'ガイド付きの練習',
  tourWrong: 'それはまだです。{instruction}',
} satisfies TranslationOf<typeof useGridText>
