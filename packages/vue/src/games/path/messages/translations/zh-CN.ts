import type { TranslationOf } from '../../../../kit.js'
import type { usePathName } from '../names.js'
import type { usePathText } from '../text.js'

export const names = { name: '路径' } satisfies TranslationOf<typeof usePathName>

export const text = {
  goal: '按顺序从 1 连到 {last}，并走遍每一格。',
  keysHelp: '方向键画线，往回走即可擦除。按 Shift 加方向键可浏览盘面。',
  empty: '空',
  number: '数字 {number}',
  onLine: '线的第 {step} 步',
  lineEnd: '线的末端，第 {step} 步',
  walls: '墙：{sides}',
  noted: '线会经过：{sides}',
  notedOff: '线不会经过：{sides}',
  up: '上',
  down: '下',
  left: '左',
  right: '右',
  drawn: '线画到了{cell}，还剩 {count} 格。',
  blocked: '线不能走到那里。',

  orderBroken: '线必须先到 {due}，再到 {number}。',
  endBroken: '线必须走遍每一格，才能在 {number} 结束。',

  lookAtEnd: '请看线的末端，在{cell}。',
  look: '请看{cell}。',
  onlyWay: '从这里只有一条路可走：向{side}。',
  twoWays: '标出的格子只有两边可通，所以线现在就得向{side}进入。',
  followNote: '之前的提示已表明，线要继续向{side}走。',
  certain: '线必须经过这些线段：每段所连的某个格子已没有多余的出入口。',
  supposeOn: '假设线从{cell}向{side}走。',
  supposeOff: '假设线不从{cell}向{side}走。',
  deadEnd: '那么{cell}就会变成死路。',
  branch: '那么线就会在{cell}分叉。',
  loop: '那么线就会在{cell}围成一个圈。',
  order: '那么线就会在{cell}把数字连错顺序。',
  early: '那么线就会在{cell}提前连通，漏掉一些格子。',
  advanced: '线已向前延伸。',
  notedIt: '已记在盘面上。',

  ruleOrder: '从 1 画一条线到最后一个数字，按顺序经过其他数字。',
  ruleFill: '线要走遍每一格，且不能与自己交叉。',
  ruleWalls: '线不能穿墙。',
  ruleCorner: '线途经只有两边可通的格子（如角落）时，两边都会用到。',
  dragGesture: '从线的末端拖动即可画线，沿线往回拖则擦除。',
  cutGesture: '点线上的格子，可在那里剪断。',
  tapGesture: '点与末端同行或同列的格子，可直接画到那里。',
  drawKeys: '画线或后退',
  moveKeys: '只移动，不画线',
  cutKey: '在此剪断，或画到此处',
  rubKey: '擦除一格',

  tourFirst: '沿着圆点从 1 拖到 2，也可以用方向键。',
  tourFill: '线必须走遍每一格，所以要绕远路到 3。',
  tourWall: '有墙挡路。绕过它，在 4 结束。',
} satisfies TranslationOf<typeof usePathText>
