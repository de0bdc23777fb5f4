import type en from '../en/exchange-menu.js'

export default {
  open: '导入题目',
  share: '复制或分享',
  print: '打印',
  copyLink: '复制本题链接',
} satisfies typeof en
