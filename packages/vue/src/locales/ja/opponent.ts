import type en from '../en/opponent.js'

export default {
  about: 'ボットは同じ問題を同じ時計で解き、あなたが止めると止まります。見えるのは進み具合だけです。',
  strength: '強さ',
  easy: 'よわい',
  medium: 'ふつう',
  hard: 'つよい',
  alone: 'ひとりで遊ぶ',
  progress: '進み具合',
  you: 'あなた',
  botAt: 'ボット · {strength}',
  botFinished: 'ボットは {time} でクリアしました。このまま続けられます。',
  seconds: '{count}秒',
  youWonBy: '{by} 差でボットに勝ちました。',
  youWonAssisted: 'ヒントを使い、{by} 差でボットに勝ちました。',
  botWonBy: '{by} 差でボットの勝ちです。',
  botWon: 'ボットの勝ちです。タイムは {time} でした。',
} satisfies typeof en
