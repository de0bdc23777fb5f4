import type { TranslationOf } from '../../../../kit.js'
import type { useRectanglesName } from '../names.js'
import type { useRectanglesText } from '../text.js'

export const names = { name: '직사각형' } satisfies TranslationOf<typeof useRectanglesName>

export const text = {
  goal: '단서마다 직사각형 하나씩으로 판을 덮으세요.',
  keysHelp:
    '화살표 키로 이동합니다. Enter로 한 모서리를 정하고, 이어서 맞은편 모서리를 정합니다. 직사각형 위에서 Enter를 누르면 지워집니다.',
  empty: '빈칸',
  clue: '단서: {area}, {shape}',
  area: '{count}칸',
  anyArea: '넓이 자유',
  square: '정사각형',
  wide: '가로형',
  tall: '세로형',
  anyShape: '모양 자유',
  inBox: '가로 {width}칸, 세로 {height}칸 직사각형 안',
  noted: '{cell}의 단서에 속함',
  cornerSet: '한 모서리를 정했습니다. 맞은편 모서리를 고르세요.',
  spanning: '가로 {width}, 세로 {height}: {area}.',
  drawn: '가로 {width}칸, 세로 {height}칸 직사각형을 그렸습니다.',
  removed: '직사각형을 지웠습니다.',
  cancelled: '취소했습니다.',

  noClueBroken: '직사각형에는 단서가 있어야 합니다.',
  cluesBroken: '직사각형에는 단서가 하나만 들어갑니다.',
  areaBroken: '단서는 {wanted}칸인데, 이 직사각형은 {area}칸입니다.',
  shapeBroken: '이 직사각형은 단서와 모양이 다릅니다.',

  lookAtClue: '{cell}의 단서를 보세요.',
  lookAtCell: '어느 단서가 {cell}에 닿을 수 있을까요?',
  oneFit: '이 단서에 맞는 직사각형은 하나만 남았습니다.',
  sharedCells: '이 직사각형은 어떻게 놓아도 점선 칸을 덮습니다.',
  oneOwner: '그 칸에 닿을 수 있는 것은 {cell}의 단서뿐입니다.',
  strandsCell: '음영 직사각형대로라면 어느 단서도 {cell}에 닿지 못합니다.',
  strandsClue: '음영 직사각형대로라면 {cell}의 단서에 자리가 없어집니다.',
  settled: '{reason} 그러면 그리는 방법은 하나뿐입니다.',
  notedIt: '판에 메모했습니다.',

  ruleCover: '겹치지 않는 직사각형으로 판을 덮으세요. 각각 단서가 하나씩 들어갑니다.',
  ruleArea: '숫자는 그 직사각형의 칸 수입니다.',
  ruleShape: '윤곽선은 정사각형, 가로형, 세로형 중 어느 것인지 알려 줍니다.',
  ruleHidden: '물음표는 어떤 넓이든 된다는 뜻입니다.',
  dragGesture: '모서리에서 맞은편 모서리로 드래그하거나, 두 모서리를 차례로 누르세요.',
  tapGesture: '직사각형을 눌러 지우거나, 그 위에 새로 그리세요.',
  moveKeys: '다른 칸으로 이동',
  cornerKey: '한 모서리와 맞은편 모서리 정하기',
  removeKey: '직사각형 지우기',

  tourArea: '이 단서에는 4칸짜리 직사각형이 필요합니다. 모서리에서 맞은편 모서리로 드래그하세요.',
  tourShape: '이 윤곽선은 가로로 긴 직사각형을 뜻하고, 넓이는 6칸입니다.',
  tourHidden: '이번에는 세로형이고, 물음표라서 넓이는 자유입니다.',
  tourLast: '단서가 하나 남았습니다. 나머지를 덮으세요.',
} satisfies TranslationOf<typeof useRectanglesText>
