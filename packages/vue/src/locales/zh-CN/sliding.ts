import type en from '../en/sliding.js'

export default {
  name: '数字华容道',
  intro: '滑动方块，把它们排好顺序。',
  keysSlide: '方向键把方块滑入空格，Shift 加方向键可浏览盘面。',
  keysFocus: '方向键选择方块，回车键滑动。',
  shuffle: '重新打乱',
  moveCount: '{count} 步',
  runCount: '{count} 次连滑',
  U: '上',
  D: '下',
  L: '左',
  R: '右',
  moved: '{tile} 向{direction}',
  blocked: '{tile} 与空格不在同一行或同一列。',
  nothingToMove: '没有方块可以向{direction}移动。',
  home: '{tile}，已归位',
  hint: '把 {tile} 向{direction}移动。',
  revealed: '本局不计为获胜。',
  position: '第 {step} 步，共 {count} 步。',
  preview: '查看原图',
  pictureFailed: '图片加载失败，已改为显示数字。',
} satisfies typeof en
