import type en from '../en/opponent.js'

export default {
  about: '電腦和你解同一題、用同一個計時，你暫停它也暫停。你只看得到它的進度。',
  strength: '強度',
  easy: '簡單',
  medium: '中等',
  hard: '困難',
  alone: '自己玩',
  progress: '進度',
  you: '你',
  botAt: '電腦 · {strength}',
  botFinished: '電腦已完成，花了 {time}。你可以繼續玩。',
  seconds: '{count} 秒',
  youWonBy: '你贏了電腦，快了 {by}。',
  youWonAssisted: '你靠提示贏了電腦，快了 {by}。',
  botWonBy: '電腦獲勝，快了 {by}。',
  botWon: '電腦獲勝，花了 {time}。',
} satisfies typeof en
