import type en from '../en/exchange-menu.js'

export default {
  open: '問題を開く',
  share: 'コピー・共有',
  print: '印刷',
  copyLink: 'この問題のリンクをコピー',
} satisfies typeof en
