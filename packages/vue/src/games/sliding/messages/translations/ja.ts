import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

export const names = {
  sliding: {
    name: 'スライドパズル',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
    intro: 'タイルを動かして順番に並べましょう。',
    keysSlide: '矢印キーでタイルを空きに動かします。Shift と矢印キーで盤面を確認できます。',
    keysFocus: '矢印キーでタイルを選び、Enter で動かします。',
    shuffle: 'シャッフル',
    moveCount: '{count}手',
    runCount: '{count}スライド',
    U: '上',
    D: '下',
    L: '左',
    R: '右',
    moved: '{tile} を{direction}へ',
    blocked: '{tile} は空きと同じ行にも列にもありません。',
    nothingToMove: '{direction}へ動かせるタイルはありません。',
    home: '{tile}、正しい位置',
    preview: '完成図を見る',
    solve: '自動で解く',
    custom: '盤面を入力',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: '画像を読み込めないため、数字で表示します。',
    moves: '手数',
    runs: 'スライド',
    pace: '手/秒',
    shortest: '最短',
    bestKnown: '既知の最短',
    customBoard: 'タイル（1行ずつ）',
    customMoves: '再生する手順（任意）',
    start: '開始',
    ruleOdd:
      '大きい数が小さい数より前にある組を転倒といいます。幅が奇数なら、転倒数は偶数でなければなりません。',
    ruleEven:
      '大きい数が小さい数より前にある組を転倒といいます。幅が偶数なら、転倒数と空きより下の行数（{rows}）の和は偶数でなければなりません。',
    swap: '{a} と {b} を入れ替える',
    copyMoves: '手順をコピー',
    choosePicture: '画像を選ぶ',
    removePicture: '画像を外す',
    pictureTooLarge: '画像は {limit} MB までです。',
    numbers: '画像に数字を表示',
    hover: 'マウスを重ねて動かす',
    layers: '層ごとに色分け',
    markHome: '正しい位置のタイルに印',
    hint: '{tile} を{direction}へ動かしましょう。',
    pictureRefused: 'このファイルは画像として読み込めませんでした。',
    watchShortest: '最短の手順を見る',
    watchBestKnown: '既知の最短の手順を見る',
    goal: 'タイルを空きへ動かし、1 から {last} まで上の行から順に並べます。空きは最後です。',
    goalWithPicture: 'タイルを空きへ動かして絵を完成させます。空きは右下です。',
    method: '1行ずつそろえる',
    methodRow: '一番上の行を、最後の2枚を残して左から並べます。空きは、並べ終えたタイルをよけて動かします。',
    methodPair:
      '残る2枚のうち先のタイルを角に、後のタイルをその下に置き、左、上の順に動かします。残り2行になるまで繰り返します。',
    methodColumns:
      '最後の2行は左から1列ずつそろえます。下に入るタイルを上に、上に入るタイルをその右に置き、下、左の順に動かします。',
    methodLast: '最後の3枚は、そろうまで回します。',
    tapGesture: '空きと同じ行か列のタイルをタップかドラッグします。間のタイルも一緒に動きます。',
    swipeGesture: '盤面のどこでもスワイプすると、その向きに1枚動きます。',
    slideKeys: 'その向きにタイルを動かす',
    chooseKeys: 'タイルを選ぶ',
    pushKey: '選んだタイルを動かす',
    shuffleKey: '確認なしですぐシャッフルする',
    tourStart: 'ガイド付き 3×3 を試す',
    tourTitle: 'ガイド付き 3×3',
    tourFirst: '上の行から順に並べます。タイルをタップすると空きへ動きます。{move}',
    tourPair: '行の最後の2枚は、角を通して一緒に入れます。{move}',
    tourAround: '上の行はそのままにして、空きを 7 の下へ回します。{move}',
    tourRun: '1回のタップで、空きまでのタイルがまとめて動きます。{move}',
    tourColumn: '最後の2行は1列ずつなので、4 と 7 を一緒に入れます。{move}',
    tourLast: '最後の3枚は、そろうまで回します。{move}',
    tourWrong: 'そのタイルはまだです。{move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
