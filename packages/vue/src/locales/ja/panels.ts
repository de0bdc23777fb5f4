import type en from '../en/panels.js'

export default {
  restart: '最初からやり直す',
  result: '結果を見る',
  leaveTitle: 'このゲームをやめますか？',
  leaveText: 'ここまでの進行状況は失われます。',
  leave: 'やめる',
  restartTitle: '最初からやり直しますか？',
  revealTitle: '答えを表示しますか？',
  revealText: 'ゲームは終了し、クリアにはなりません。',
  reveal: '表示する',
  records: '記録',
  paused: '一時停止中',
  hints: 'ヒント',
  won: 'クリア！',
  lost: 'ゲームオーバー',
  keepPlaying: '続ける',
  daily: '今日の問題',
  opponent: 'ボットと対戦',
  copied: 'コピーしました。',
  notCopied: 'ブラウザーがコピーを許可しませんでした。',
} satisfies typeof en
