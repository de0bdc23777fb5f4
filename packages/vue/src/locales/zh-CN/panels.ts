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
} satisfies typeof en
