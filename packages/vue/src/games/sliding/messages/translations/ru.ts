import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

export const names = {
  sliding: {
    name: 'Пятнашки',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
    intro: 'Расставьте плитки по порядку.',
    keysSlide: 'Стрелки двигают плитку на пустое место. Shift со стрелкой — обзор поля.',
    keysFocus: 'Стрелки выбирают плитку, Enter двигает её.',
    shuffle: 'Перемешать',
    moveCount: { one: '{count} ход', few: '{count} хода', other: '{count} ходов' },
    runCount: { one: '{count} сдвиг', few: '{count} сдвига', other: '{count} сдвигов' },
    U: 'вверх',
    D: 'вниз',
    L: 'влево',
    R: 'вправо',
    moved: '{tile} {direction}',
    blocked: '{tile} не на одной линии с пустым местом.',
    nothingToMove: 'Нечего двигать {direction}.',
    home: '{tile}, на месте',
    preview: 'Показать картинку',
    solve: 'Решить',
    custom: 'Ввести позицию',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: 'Картинка не загрузилась, поэтому на плитках числа.',
    moves: 'Ходы',
    runs: 'Сдвиги',
    pace: 'Ходов/с',
    shortest: 'Минимум',
    bestKnown: 'Лучшее известное',
    customBoard: 'Плитки, ряд за рядом',
    customMoves: 'Ходы для показа (необязательно)',
    start: 'Начать',
    ruleOdd:
      'Инверсия — это большее число перед меньшим. При нечётной ширине число инверсий должно быть чётным.',
    ruleEven:
      'Инверсия — это большее число перед меньшим. При чётной ширине сумма числа инверсий и числа рядов под пустым местом ({rows}) должна быть чётной.',
    swap: 'Поменять {a} и {b}',
    copyMoves: 'Копировать ходы',
    choosePicture: 'Выбрать картинку',
    removePicture: 'Убрать картинку',
    pictureTooLarge: 'Картинка должна быть не больше {limit} МБ.',
    numbers: 'Числа на картинке',
    hover: 'Ход при наведении',
    layers: 'Цвет по слоям',
    markHome: 'Отмечать плитки на месте',
    hint: 'Сдвиньте {tile} {direction}.',
    pictureRefused: 'Не удалось открыть этот файл как картинку.',
    watchShortest: 'Смотреть кратчайшее решение',
    watchBestKnown: 'Смотреть лучшее известное решение',
    goal: 'Двигайте плитки на пустое место, пока они не встанут по рядам от 1 до {last}, с пустым местом в конце.',
    goalWithPicture:
      'Двигайте плитки на пустое место, пока не сложится картинка, с пустым местом справа внизу.',
    method: 'Собирайте ряд за рядом',
    methodRow:
      'Соберите верхний ряд слева направо, кроме двух последних плиток. Ведите пустое место в обход готовых.',
    methodPair:
      'Первую из этих двух поставьте в угол, вторую — под ней. Сдвиньте их влево и вверх. Повторяйте, пока не останется два ряда.',
    methodColumns:
      'Два последних ряда собирайте по столбцам, слева направо. Нижнюю плитку поставьте наверх, а верхнюю — справа от неё. Сдвиньте их вниз и влево.',
    methodLast: 'Двигайте три последние плитки по кругу, пока они не встанут на места.',
    tapGesture:
      'Нажмите или потяните любую плитку на одной линии с пустым местом. Плитки между ними сдвинутся тоже.',
    swipeGesture: 'Смахните в любом месте поля, чтобы сдвинуть одну плитку в эту сторону.',
    slideKeys: 'Сдвинуть плитку в эту сторону',
    chooseKeys: 'Выбрать плитку',
    pushKey: 'Сдвинуть выбранную плитку',
    shuffleKey: 'Перемешать сразу, без вопроса',
    tourStart: 'Пройти урок 3×3',
    tourTitle: 'Урок 3×3',
    tourFirst:
      'Расставьте плитки по порядку, начиная с верхнего ряда. Нажмите на плитку, чтобы сдвинуть её на пустое место. {move}',
    tourPair: 'Две последние плитки ряда встают вместе, через угол. {move}',
    tourAround: 'Не трогая верхний ряд, подведите пустое место под 7. {move}',
    tourRun: 'Одно нажатие сдвигает все плитки до пустого места. {move}',
    tourColumn: 'Два последних ряда собирают по столбцам, поэтому 4 и 7 встают вместе. {move}',
    tourLast: 'Три последние идут по кругу, пока не встанут на места. {move}',
    tourWrong: 'Эту пока рано. {move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
