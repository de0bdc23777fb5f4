import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

export const names = {
  sliding: {
    name: '数字华容道',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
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
    preview: '查看原图',
    solve: '自动求解',
    custom: '自定义盘面',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: '图片加载失败，已改为显示数字。',
    moves: '步数',
    runs: '连滑',
    pace: '每秒步数',
    shortest: '最少步数',
    bestKnown: '已知最少',
    customBoard: '逐行输入数字',
    customMoves: '要演示的走法（可选）',
    start: '开始',
    ruleOdd: '较大的数排在较小的数之前，就是一个逆序。宽度为奇数时，逆序数必须是偶数。',
    ruleEven:
      '较大的数排在较小的数之前，就是一个逆序。宽度为偶数时，逆序数加上空格下方的行数（{rows}）必须是偶数。',
    swap: '交换 {a} 和 {b}',
    copyMoves: '复制走法',
    choosePicture: '选择图片',
    removePicture: '移除图片',
    pictureTooLarge: '图片不能超过 {limit} MB。',
    numbers: '图片上显示数字',
    hover: '悬停即移动',
    layers: '按层着色',
    markHome: '标记已归位的方块',
    hint: '把 {tile} 向{direction}移动。',
    pictureRefused: '无法将此文件作为图片加载。',
    watchShortest: '观看最少步数的解法',
    watchBestKnown: '观看已知最少步数的解法',
    goal: '把方块滑入空格，直到从 1 到 {last} 逐行排好，空格留在最后。',
    goalWithPicture: '把方块滑入空格，直到拼出完整的图片，空格留在右下角。',
    method: '逐行还原',
    methodRow: '从左起排好第一行，先留下最后两块。移动空格时绕开已排好的方块。',
    methodPair: '把这两块中的前一块放到角上，后一块放在它下面，再依次向左、向上滑。逐行重复，直到只剩两行。',
    methodColumns:
      '最后两行从左起逐列还原。把该在下面的方块放在上面，该在上面的放在它右边，再依次向下、向左滑。',
    methodLast: '让最后三块转圈，直到归位。',
    tapGesture: '点击或拖动与空格同行或同列的方块，中间的方块会一起移动。',
    swipeGesture: '在棋盘任意位置滑动，可让一个方块朝该方向移动。',
    slideKeys: '朝该方向滑动方块',
    chooseKeys: '选择方块',
    pushKey: '滑动选中的方块',
    shuffleKey: '立即重新打乱，不再询问',
    tourStart: '跟着做一局 3×3',
    tourTitle: '3×3 入门',
    tourFirst: '从第一行起把方块排好。点一下方块，它就滑入空格。{move}',
    tourPair: '一行的最后两块要经过角落一起归位。{move}',
    tourAround: '不要再动第一行，把空格绕到 7 的下面。{move}',
    tourRun: '点一下，它和空格之间的方块会一起滑动。{move}',
    tourColumn: '最后两行要逐列还原，所以 4 和 7 一起归位。{move}',
    tourLast: '最后三块转圈，直到归位。{move}',
    tourWrong: '还没轮到这一块。{move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
