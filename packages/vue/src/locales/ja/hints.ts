import type en from '../en/hints.js'

export default {
  explain: '解説',
  show: '表示',
  apply: '適用',
  erase: '消す',
  restore: '候補を戻す',
  rewind: '巻き戻す',
  rewound: '間違える前まで戻りました。',
  mended: '間違いを直しました。',
  wrongEntry: '間違いが{count}か所あります。{cell}の {digit} は誤りです。',
  wrongNote: '{cell}で正解の数字を候補から消しています。',
  pastLadder: '使える解法がありませんが、{cell}の答えならお教えできます。',
  look: '{where}に注目しましょう。',
  step: '{technique}：{reason}{outcome}',
  places: 'よって{cell}は {digit} です。',
  strikesOne: 'よって{cell}の候補から {digits} を消せます。',
  strikesMany: 'よって{count}マスから、線を引いた {digits} を消せます。',
  fullHouse: '{unit}の空きマスは1つだけです。',
  hiddenSingle: '{unit}で {digit} が入るマスは1つだけです。',
  nakedSingle: 'このマスにほかの数字は入りません。',
  locked: '{unit}の {digit} は必ず{cover}に入るので、{cover}のほかのマスには入りません。',
  directLocked: '{unit}の {digit} は必ず{cover}に入ります。すると{last}で入る場所は1つだけです。',
  nakedSet: 'この{number}マスには {digits} しか入らないので、{unit}のほかのマスでは使えません。',
  hiddenSet: '{unit}で {digits} が入るのはこの{number}マスだけなので、そこにほかの数字は入りません。',
  directHidden: '{unit}で {digits} が入るのはこの{number}マスだけなので、{placed} の場所は1つに決まります。',
  fish: '{units}の {digit} は必ず{covers}に入るので、後者のほかのマスには入りません。',
  finnedFish:
    '破線のマスが {digit} か、{units}が{covers}の分を使い切るかのどちらかです。どちらでも除外されるマスには入りません。',
  xyWing:
    '実線のマスは {pivot} です。どちらでも破線のマスの一方が {digit} になるので、両方と行・列・ブロックを共有するマスに {digit} は入りません。',
  xyzWing:
    '実線のマスが {digit} でなければ、破線のマスの一方が {digit} です。3マスすべてと行・列・ブロックを共有するマスに {digit} は入りません。',
  wWing:
    '実線のマスが両方 {second} だと、{unit}に {second} を置けません。一方は {digit} なので、両方とぶつかるマスには入りません。',
  rectangle: 'この4マスが {digits} だけだと入れ替えができ、解が2つになってしまいます。{way}',
  rectangleCorner: 'それを防げる角は1つだけです。',
  rectangleExtra: 'そのため、どれかは必ず {struck} です。',
  rectangleSet: 'そのため1マスは別の数字になり、破線のマスと合わせて{unit}の残りの候補を使い切ります。',
  rectangleLocked: '{unit}の2つの角の一方は必ず {kept} なので、どちらも {struck} にはなれません。',
  candidate: '{cell}の {digit} ',
  bug: 'ほかの空きマスはすべて候補が2つです。ここが {digit} でないと、解が1つに定まりません。',
  remotePair:
    'つながったマスには {digits} が交互に入り、両端は別の数字になります。両端と行・列・ブロックを共有するマスには、どちらも入りません。',
  twoLinks:
    '{digit} の場所は{units}に2つずつです。破線のマスの両方には入らないので実線のマスの一方に入り、その両方とぶつかるマスには入りません。',
  emptyRectangle:
    '{unit}の {digit} は{covers}の上にあります。線を引いたマスが {digit} だと、{line}の {digit} と合わせて両方をふさいでしまいます。',
  chain:
    '{start}が誤りなら、線をたどると{finish}が正しいとわかります。どちらかは成り立つので、両方とぶつかる候補は消せます。',
  almostLocked:
    '印の付いた各グループは、候補がマスの数より1つ多い状態です。両方で {digit} は使えないので、一方は残りの数字をすべて使います。',
  forcing: '{cell}を {digit} と仮定して線をたどると、行き場のないマスか数字が出てきます。',
  practiseNote: '選んだ解法が必要になり、それまでに難しい解法は出てきません。',
  nothingToPractise: 'このサイズとルールの練習問題はありません。',
} satisfies typeof en
