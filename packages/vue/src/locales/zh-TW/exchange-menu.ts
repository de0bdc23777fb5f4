import type en from '../en/exchange-menu.js'

export default {
  open: '匯入題目',
  share: '複製或分享',
  print: '列印',
  copyLink: '複製這一題的連結',
} satisfies typeof en
