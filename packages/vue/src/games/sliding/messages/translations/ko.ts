import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

export const names = {
  sliding: {
    name: '슬라이딩 퍼즐',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
    intro: '타일을 밀어 순서대로 맞추세요.',
    keysSlide: '방향키로 타일을 빈칸에 밉니다. Shift와 방향키로 판을 살펴봅니다.',
    keysFocus: '방향키로 타일을 고르고 Enter로 밉니다.',
    shuffle: '섞기',
    moveCount: '{count}수',
    runCount: '{count}번 밀기',
    U: '위로',
    D: '아래로',
    L: '왼쪽으로',
    R: '오른쪽으로',
    moved: '{tile} {direction}',
    blocked: '{tile}번 타일은 빈칸과 같은 줄이 아닙니다.',
    nothingToMove: '{direction} 밀 타일이 없습니다.',
    home: '{tile}, 제자리',
    preview: '그림 보기',
    solve: '자동 풀기',
    custom: '판 직접 입력',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: '그림을 불러오지 못해 타일에 숫자를 표시합니다.',
    moves: '이동',
    runs: '밀기',
    pace: '초당 이동',
    shortest: '최단',
    bestKnown: '알려진 최단',
    customBoard: '타일(한 행씩)',
    customMoves: '재생할 수순(선택)',
    start: '시작',
    ruleOdd:
      '큰 타일이 작은 타일보다 앞에 있으면 역순 쌍입니다. 가로 칸 수가 홀수이면 그 개수가 짝수여야 합니다.',
    ruleEven:
      '큰 타일이 작은 타일보다 앞에 있으면 역순 쌍입니다. 가로 칸 수가 짝수이면 그 개수와 빈칸 아래 행 수({rows})의 합이 짝수여야 합니다.',
    swap: '{a}번과 {b}번 맞바꾸기',
    copyMoves: '수순 복사',
    choosePicture: '그림 선택',
    removePicture: '그림 없애기',
    pictureTooLarge: '그림은 {limit}MB까지 쓸 수 있습니다.',
    numbers: '그림에 숫자 표시',
    hover: '마우스를 올려 이동',
    layers: '층별 색상',
    markHome: '제자리 타일 표시',
    hint: '{tile}번 타일을 {direction} 미세요.',
    pictureRefused: '이 파일을 그림으로 불러오지 못했습니다.',
    watchShortest: '최단 풀이 보기',
    watchBestKnown: '알려진 최단 풀이 보기',
    goal: '타일을 빈칸으로 밀어 1부터 {last}까지 한 행씩 차례로 놓고, 빈칸은 맨 끝에 두세요.',
    goalWithPicture: '타일을 빈칸으로 밀어 그림을 완성하고, 빈칸은 오른쪽 아래에 두세요.',
    method: '한 행씩 맞추기',
    methodRow: '맨 윗줄을 왼쪽부터 마지막 두 타일만 빼고 맞추세요. 빈칸은 이미 맞춘 타일을 피해 옮기세요.',
    methodPair:
      '그 둘 중 첫째 타일을 모서리에, 둘째 타일을 그 아래에 놓고 왼쪽, 위로 미세요. 두 행이 남을 때까지 한 행씩 반복하세요.',
    methodColumns:
      '마지막 두 행은 왼쪽부터 한 열씩 맞춥니다. 아래에 올 타일을 위에, 위에 올 타일을 그 오른쪽에 놓고 아래, 왼쪽으로 미세요.',
    methodLast: '마지막 세 타일은 맞을 때까지 빙글빙글 돌리세요.',
    tapGesture: '빈칸과 같은 줄의 타일을 누르거나 끄세요. 사이의 타일도 함께 움직입니다.',
    swipeGesture: '판 위 어디서든 쓸어 넘기면 타일 하나가 그 방향으로 움직입니다.',
    slideKeys: '그 방향으로 타일 밀기',
    chooseKeys: '타일 고르기',
    pushKey: '고른 타일 밀기',
    shuffleKey: '묻지 않고 바로 섞기',
    tourStart: '3×3 따라 해 보기',
    tourTitle: '3×3 따라 하기',
    tourFirst: '맨 윗줄부터 타일을 순서대로 맞춥니다. 타일을 누르면 빈칸으로 밀립니다. {move}',
    tourPair: '한 행의 마지막 두 타일은 모서리를 거쳐 함께 들어갑니다. {move}',
    tourAround: '맨 윗줄은 그대로 두고, 빈칸을 7 아래로 옮깁니다. {move}',
    tourRun: '한 번 누르면 빈칸까지의 타일이 모두 밀립니다. {move}',
    tourColumn: '마지막 두 행은 한 열씩 맞추므로 4와 7이 함께 들어갑니다. {move}',
    tourLast: '마지막 세 개는 맞을 때까지 돌립니다. {move}',
    tourWrong: '그 타일은 아직 아닙니다. {move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
