import type en from '../en/panels.js'

export default {
  restart: '重新開始',
  result: '查看結果',
  leaveTitle: '要放棄這一局嗎？',
  leaveText: '這一題的進度將不會保留。',
  leave: '放棄這局',
  restartTitle: '要重玩這一題嗎？',
  revealTitle: '要顯示解答嗎？',
  revealText: '這一局會結束，而且不算過關。',
  reveal: '顯示解答',
  records: '紀錄',
  paused: '已暫停',
  hints: '提示',
  won: '過關！',
  lost: '遊戲結束',
  keepPlaying: '繼續玩',
  daily: '每日挑戰',
  opponent: '和電腦比賽',
  copied: '已複製。',
  notCopied: '瀏覽器不允許複製。',
} satisfies typeof en
