import type en from '../en/solver.js'

export default {
  name: '数独ソルバー',
  text: '問題のテキスト',
  placeholder: 'ここに問題を貼り付け',
  intro: '問題を貼り付けるか、盤面に数字を入力してください。',
  none: '解がありません。初期数字を確認してください。',
  several: '解が複数あります。そのうち2つは印の{count}マスが異なります。',
  unique: '解は1つです。難易度：{level}、レート {rating}。',
  position: 'ステップ {step} / {count}。',
  stuck: '内蔵の解法で進めるのはここまでです。',
  previous: '前のステップ',
  next: '次のステップ',
  solution: '答えを表示',
  clear: '盤面を消去',
  play: 'この問題で遊ぶ',
  back: 'ソルバーに戻る',
} satisfies typeof en
