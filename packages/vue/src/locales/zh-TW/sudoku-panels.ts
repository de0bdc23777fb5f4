import type en from '../en/sudoku-panels.js'

export default {
  symmetric: '提示數對稱排列',
  practise: '練習解題技巧',
  check: '檢查我的答案',
  reveal: '顯示解答',
  dockKeypad: '將鍵盤固定在下方',
  markWrong: '填錯時立即標示',
  limit: '錯三次就結束',
  nextGame: '下一局開始生效。',
  fillNotes: '填入所有筆記',
  notesFilled: '已填入所有筆記。',
  allRight: '目前都沒有錯。',
  someWrong: '有 {count} 格填錯，第一處在{cells}。',
} satisfies typeof en
