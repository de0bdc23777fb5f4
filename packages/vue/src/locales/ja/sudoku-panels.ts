import type en from '../en/sudoku-panels.js'

export default {
  symmetric: '初期数字を対称に配置',
  practise: '解法を練習',
  check: '答え合わせ',
  reveal: '答えを表示',
  dockKeypad: 'キーパッドを下に固定',
  markWrong: '間違いをすぐに表示',
  limit: '3回のミスで終了',
  nextGame: '次のゲームから適用されます。',
  fillNotes: '候補をすべてメモ',
  notesFilled: '候補をすべてメモしました。',
  allRight: 'ここまで間違いはありません。',
  someWrong: '間違いが{count}か所あります。最初は{cells}です。',
} satisfies typeof en
