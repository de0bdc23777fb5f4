import type en from '../en/opponent.js'

export default {
  about: '机器人与你同题同计时，你暂停它也暂停。你只能看到它的进度。',
  strength: '强度',
  easy: '简单',
  medium: '中等',
  hard: '困难',
  alone: '自己玩',
  progress: '进度',
  you: '你',
  botAt: '机器人 · {strength}',
  botFinished: '机器人已完成，用时 {time}。你可以继续。',
  seconds: '{count} 秒',
  youWonBy: '你赢了机器人，快了 {by}。',
  youWonAssisted: '你借助提示赢了机器人，快了 {by}。',
  botWonBy: '机器人获胜，快了 {by}。',
  botWon: '机器人获胜，用时 {time}。',
} satisfies typeof en
