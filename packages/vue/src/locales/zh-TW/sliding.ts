import type en from '../en/sliding.js'

export default {
  name: '數字推盤',
  intro: '滑動方塊，依序排好。',
  keysSlide: '方向鍵可將方塊滑入空格，Shift 加方向鍵可瀏覽盤面。',
  keysFocus: '用方向鍵選擇方塊，按 Enter 滑動。',
  shuffle: '打亂',
  moveCount: '{count} 步',
  runCount: '滑 {count} 次',
  U: '往上',
  D: '往下',
  L: '往左',
  R: '往右',
  moved: '{tile} {direction}',
  blocked: '{tile} 和空格不在同一直線上。',
  nothingToMove: '沒有方塊可以{direction}移。',
  home: '{tile}，已歸位',
  hint: '把 {tile} {direction}移。',
  revealed: '已顯示解答，所以不算過關。',
  position: '第 {step} 步，共 {count} 步。',
  preview: '查看原圖',
  pictureFailed: '圖片無法載入，方塊改以數字顯示。',
} satisfies typeof en
