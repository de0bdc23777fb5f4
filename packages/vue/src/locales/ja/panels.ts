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
} satisfies typeof en
