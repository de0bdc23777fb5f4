import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

export const names = {
  sliding: {
    name: '數字推盤',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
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
    preview: '查看原圖',
    solve: '自動解題',
    custom: '自訂盤面',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: '圖片無法載入，方塊改以數字顯示。',
    moves: '步數',
    runs: '滑動次數',
    pace: '每秒步數',
    shortest: '最少步數',
    bestKnown: '已知最佳',
    customBoard: '逐列輸入方塊',
    customMoves: '要播放的走法（選填）',
    start: '開始',
    ruleOdd: '大的數字排在小的前面，就是一組逆序。寬度為奇數時，逆序數必須是偶數。',
    ruleEven:
      '大的數字排在小的前面，就是一組逆序。寬度為偶數時，逆序數加上空格下方的列數（{rows}）必須是偶數。',
    swap: '交換 {a} 和 {b}',
    copyMoves: '複製走法',
    choosePicture: '選擇圖片',
    removePicture: '移除圖片',
    pictureTooLarge: '圖片不可超過 {limit} MB。',
    numbers: '在圖片上顯示數字',
    hover: '游標移過即滑動',
    layers: '依層上色',
    markHome: '標示已歸位的方塊',
    hint: '把 {tile} {direction}移。',
    pictureRefused: '無法將這個檔案載入為圖片。',
    watchShortest: '觀看最少步數的解法',
    watchBestKnown: '觀看已知最佳的解法',
    goal: '把方塊滑入空格，直到從 1 到 {last} 逐列排好，空格留在最後。',
    goalWithPicture: '把方塊滑入空格，直到拼出完整的圖片，空格留在右下角。',
    method: '逐列還原',
    methodRow: '從左起排好第一列，先留下最後兩塊。移動空格時繞開已排好的方塊。',
    methodPair: '把這兩塊中的前一塊放到角落，後一塊放在它下面，再依序向左、向上滑。逐列重複，直到只剩兩列。',
    methodColumns:
      '最後兩列從左起逐欄還原。把該在下面的方塊放在上面，該在上面的放在它右邊，再依序向下、向左滑。',
    methodLast: '讓最後三塊轉圈，直到歸位。',
    tapGesture: '點選或拖曳和空格在同一直線上的方塊，中間的方塊會一起移動。',
    swipeGesture: '在盤面任意位置滑動，可讓一個方塊朝該方向移動。',
    slideKeys: '朝該方向滑動方塊',
    chooseKeys: '選擇方塊',
    pushKey: '滑動選取的方塊',
    shuffleKey: '立即重新打亂，不再詢問',
    tourStart: '跟著做一局 3×3',
    tourTitle: '3×3 入門',
    tourFirst: '從第一列起把方塊排好。點一下方塊，它就滑入空格。{move}',
    tourPair: '一列的最後兩塊要經過角落一起歸位。{move}',
    tourAround: '不要再動第一列，把空格繞到 7 的下面。{move}',
    tourRun: '點一下，它和空格之間的方塊會一起滑動。{move}',
    tourColumn: '最後兩列要逐欄還原，所以 4 和 7 一起歸位。{move}',
    tourLast: '最後三塊轉圈，直到歸位。{move}',
    tourWrong: '還沒輪到這一塊。{move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
