import type en from '../en/sliding-panels.js'

export default {
  moves: '手数',
  runs: 'スライド',
  pace: '手/秒',
  shortest: '最短',
  bestKnown: '既知の最短',
  solve: '自動で解く',
  replay: 'リプレイ',
  play: '再生',
  previous: '前の手',
  next: '次の手',
  speed: '速度',
  custom: '盤面を入力',
  customBoard: 'タイル（1行ずつ）',
  customMoves: '再生する手順（任意）',
  start: '開始',
  ruleOdd:
    '大きい数が小さい数より前にある組を転倒といいます。幅が奇数なら、転倒数は偶数でなければなりません。',
  ruleEven:
    '大きい数が小さい数より前にある組を転倒といいます。幅が偶数なら、転倒数と空きより下の行数（{rows}）の和は偶数でなければなりません。',
  swap: '{a} と {b} を入れ替える',
  copyBoard: '盤面をコピー',
  copyMoves: '手順をコピー',
  choosePicture: '画像を選ぶ',
  removePicture: '画像を外す',
  pictureTooLarge: '画像は {limit} MB までです。',
  numbers: '画像に数字を表示',
  hover: 'マウスを重ねて動かす',
  layers: '層ごとに色分け',
  markHome: '正しい位置のタイルに印',
} satisfies typeof en
