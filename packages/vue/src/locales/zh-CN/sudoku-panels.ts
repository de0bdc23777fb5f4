import type en from '../en/sudoku-panels.js'

export default {
  symmetric: '已知数对称',
  practise: '技巧练习',
  check: '检查已填数字',
  reveal: '显示答案',
  dockKeypad: '固定数字键盘',
  markWrong: '立即标出错误',
  limit: '错三次即结束',
  nextGame: '从下一局开始生效。',
  fillNotes: '填入全部笔记',
  notesFilled: '已填入全部笔记。',
  allRight: '目前没有错误。',
  someWrong: '有 {count} 处错误，请先看{cells}。',
} satisfies typeof en
