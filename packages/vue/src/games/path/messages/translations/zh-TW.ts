import type { TranslationOf } from '../../../../kit.js'
import type { usePathName } from '../names.js'
import type { usePathText } from '../text.js'

export const names = { name: '路徑' } satisfies TranslationOf<typeof usePathName>

export const text = {
  goal: '依序從 1 連到 {last}，並走遍每一格。',
  keysHelp: '方向鍵畫線，往回走即可擦除。按 Shift 加方向鍵可瀏覽盤面。',
  empty: '空格',
  number: '數字 {number}',
  onLine: '線的第 {step} 步',
  lineEnd: '線的末端，第 {step} 步',
  walls: '牆：{sides}',
  noted: '線會經過：{sides}',
  notedOff: '線不會經過：{sides}',
  up: '上',
  down: '下',
  left: '左',
  right: '右',
  drawn: '線畫到了{cell}，還剩 {count} 格。',
  blocked: '線不能走到那裡。',

  orderBroken: '線必須先到 {due}，再到 {number}。',
  endBroken: '線必須走遍每一格，才能在 {number} 結束。',

  lookAtEnd: '看看線的末端，在{cell}。',
  look: '看看{cell}。',
  onlyWay: '從這裡只有一條路可走：往{side}。',
  twoWays: '標示的格子只有兩邊可通，所以線現在就得往{side}進入。',
  followNote: '先前的提示已指出，線要繼續往{side}走。',
  certain: '線必須經過這些線段：每段所連的某個格子已沒有多餘的出入口。',
  supposeOn: '假設線從{cell}往{side}走。',
  supposeOff: '假設線不從{cell}往{side}走。',
  deadEnd: '那麼{cell}就會變成死路。',
  branch: '那麼線就會在{cell}分岔。',
  loop: '那麼線就會在{cell}繞成一圈。',
  order: '那麼線就會在{cell}把數字連錯順序。',
  early: '那麼線就會在{cell}提早連通，漏掉一些格子。',
  advanced: '線已往前延伸。',
  notedIt: '已記在盤面上。',

  ruleOrder: '從 1 畫一條線到最後一個數字，依序經過其他數字。',
  ruleFill: '線要走遍每一格，而且不能和自己交叉。',
  ruleWalls: '線不能穿牆。',
  ruleCorner: '線途經只有兩邊可通的格子（如角落）時，兩邊都會用到。',
  dragGesture: '從線的末端拖曳即可畫線，沿線往回拖則擦除。',
  cutGesture: '點線上的格子，可在那裡剪斷。',
  tapGesture: '點和末端同列或同欄的格子，可直接畫到那裡。',
  drawKeys: '畫線或後退',
  moveKeys: '只移動，不畫線',
  cutKey: '在此剪斷，或畫到此處',
  rubKey: '擦除一格',

  tourFirst: '沿著圓點從 1 拖到 2，也可以用方向鍵。',
  tourFill: '線必須走遍每一格，所以要繞遠路到 3。',
  tourWall: '有牆擋路。繞過它，在 4 結束。',
} satisfies TranslationOf<typeof usePathText>
