import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: '第 {row} 行第 {column} 列',
  row: '第 {list} 行',
  rows: '第 {list} 行',
  column: '第 {list} 列',
  columns: '第 {list} 列',
  hinted: '{content}，已标出',
  explain: '讲解',
  apply: '应用',
  erase: '撤回',
  readOn: '显示完整提示',
  mistake: '{cell}有错误。',
  mistakes: '有几处错误，第一处在{cell}。',
  erased: '已撤回。',
  answer: '这里没有简短的推理可用。下一步在{cell}。',
  answered: '已完成：{cell}。',
  tourTitle: '入门引导',
  tourWrong: '先别这样走。{instruction}',
} satisfies TranslationOf<typeof useGridText>
