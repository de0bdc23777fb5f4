import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: '第 {row} 列第 {column} 欄',
  row: '第 {list} 列',
  rows: '第 {list} 列',
  column: '第 {list} 欄',
  columns: '第 {list} 欄',
  hinted: '{content}，已標示',
  explain: '說明',
  apply: '套用',
  erase: '收回',
  readOn: '顯示完整提示',
  mistake: '{cell}有錯。',
  mistakes: '有幾處錯誤，第一處在{cell}。',
  erased: '已收回。',
  answer: '這裡沒有簡短的推理可用。下一步在{cell}。',
  answered: '已完成：{cell}。',
  tourTitle: '入門引導',
  tourWrong: '先別這樣走。{instruction}',
} satisfies TranslationOf<typeof useGridText>
