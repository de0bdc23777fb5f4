import type en from '../en/sliding.js'

export default {
  name: 'スライドパズル',
  intro: 'タイルを動かして順番に並べましょう。',
  keysSlide: '矢印キーでタイルを空きに動かします。Shift と矢印キーで盤面を確認できます。',
  keysFocus: '矢印キーでタイルを選び、Enter で動かします。',
  shuffle: 'シャッフル',
  moveCount: '{count}手',
  runCount: '{count}スライド',
  U: '上',
  D: '下',
  L: '左',
  R: '右',
  moved: '{tile} を{direction}へ',
  blocked: '{tile} は空きと同じ行にも列にもありません。',
  nothingToMove: '{direction}へ動かせるタイルはありません。',
  home: '{tile}、正しい位置',
  hint: '{tile} を{direction}へ動かしましょう。',
  revealed: '答えを表示したため、クリアにはなりません。',
  position: '{count}手中{step}手目。',
  preview: '完成図を見る',
  pictureFailed: '画像を読み込めないため、数字で表示します。',
} satisfies typeof en
