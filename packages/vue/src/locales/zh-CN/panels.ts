import type en from '../en/panels.js'

export default {
  restart: '重新开始',
  result: '查看结果',
  leaveTitle: '放弃本局？',
  leaveText: '本局的进度将会丢失。',
  leave: '放弃本局',
  restartTitle: '重新开始这道题？',
  revealTitle: '显示答案？',
  revealText: '本局将结束，且不计为获胜。',
  reveal: '显示答案',
  records: '战绩',
  paused: '已暂停',
  hints: '提示',
  won: '完成！',
  lost: '游戏结束',
  keepPlaying: '继续游戏',
  daily: '每日一题',
  opponent: '挑战机器人',
  copied: '已复制。',
  notCopied: '浏览器不允许复制。',
} satisfies typeof en
