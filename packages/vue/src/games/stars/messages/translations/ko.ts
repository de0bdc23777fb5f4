import type { TranslationOf } from '../../../../kit.js'
import type { useStarsName } from '../names.js'
import type { useStarsText } from '../text.js'

export const names = { name: '별' } satisfies TranslationOf<typeof useStarsName>

export const text = {
  goal: '행, 열, 영역마다 별 하나. 서로 닿으면 안 됩니다.',
  keysHelp:
    '화살표 키로 이동합니다. Enter를 누르면 가위표, 한 번 더 누르면 별이 됩니다. S는 별을 바로 놓습니다.',
  empty: '빈칸',
  cross: '가위표',
  star: '별',
  inRegion: '{content}, {region}번 영역',
  region: '{list}번 영역',
  regions: '{list}번 영역',
  marked: '{cell}: {mark}.',
  crossedOut: '{count}칸에 가위표를 했습니다.',
  cleared: '{count}칸을 지웠습니다.',
  autoCross: '자동 가위표',

  touchBroken: '별은 대각선으로도 닿으면 안 됩니다.',
  rowBroken: '한 행에는 별이 하나만 들어갑니다.',
  columnBroken: '한 열에는 별이 하나만 들어갑니다.',
  regionBroken: '한 영역에는 별이 하나만 들어갑니다.',
  noRoom: '빗금 칸이 모두 가위표인데, 한 칸에는 별이 필요합니다.',

  look: '{units} 쪽을 보세요.',
  single: '{units}에서 별을 놓을 칸은 {cell}뿐입니다.',
  confined: '{units}의 별은 {within}에 있어야 하므로, {within}의 나머지 칸에는 별이 없습니다.',
  set: '{units}의 별은 모두 {within}에 있어야 하므로, {within}의 나머지 칸에는 별이 없습니다.',
  blocks: '표시된 가위표 자리에 별을 놓으면 {units}에 별을 놓을 곳이 없어집니다.',

  ruleOne: '각 행, 열, 영역에 별을 하나씩 놓으세요.',
  ruleTouch: '별끼리는 대각선으로도 닿지 않습니다.',
  ruleCross: '별이 올 수 없는 칸에는 가위표를 하세요. 가위표는 메모일 뿐입니다.',
  ruleConfined: '영역이 한 행 안에만 있으면, 그 행의 나머지 칸에는 별이 없습니다.',
  tapGesture: '누르면 가위표, 다시 누르면 별, 한 번 더 누르면 지워집니다.',
  dragGesture: '드래그하면 여러 칸에 가위표를 합니다. 가위표에서 시작하면 지웁니다.',
  rightGesture: '우클릭하면 별을 바로 놓습니다.',
  moveKeys: '다른 칸으로 이동',
  cycleKey: '가위표, 별, 지우기',
  starKey: '별 놓기 또는 지우기',
  crossKey: '가위표 하기 또는 지우기',
  clearKey: '칸 지우기',

  tourFirst: '영역마다 별이 하나 필요한데, 이 영역은 한 칸뿐입니다. 두 번 누르세요.',
  tourCross: '같은 행에는 다른 별이 올 수 없습니다. 이 칸들을 드래그해 가위표를 하세요.',
  tourTouch: '별은 서로 닿지 않으므로 이 행에는 한 칸만 남습니다. 별을 놓으세요.',
  tourColumn: '각 열에도 별은 하나뿐입니다. 이 행에도 한 칸만 남았습니다.',
  tourLast: '행 하나와 열 하나가 남았습니다. 마지막 별을 놓으세요.',
} satisfies TranslationOf<typeof useStarsText>
