import type { TranslationOf } from '../../../../kit.js'
import type { useBalanceName } from '../names.js'
import type { useBalanceText } from '../text.js'

export const names = { name: '균형' } satisfies TranslationOf<typeof useBalanceName>

export const text = {
  goal: '줄마다 반반씩, 같은 모양 셋이 이어지면 안 됩니다.',
  keysHelp:
    '화살표 키로 이동합니다. Enter를 누르면 원, 한 번 더 누르면 마름모가 됩니다. 1과 2로 바로 놓을 수 있습니다.',
  empty: '빈칸',
  circle: '원',
  diamond: '마름모',
  given: '{content}, 주어진 모양',
  same: '{side} 칸과 같음',
  differ: '{side} 칸과 다름',
  up: '위쪽',
  down: '아래쪽',
  left: '왼쪽',
  right: '오른쪽',
  placed: '{cell}: {symbol}.',

  threeBroken: '같은 모양 셋이 이어지면 안 됩니다.',
  countBroken: '한 줄에는 각 모양이 {count}개씩만 들어갑니다.',
  sameBroken: '= 양쪽 칸은 모양이 같아야 합니다.',
  differBroken: '× 양쪽 칸은 모양이 달라야 합니다.',

  look: '{line} 쪽을 보세요.',
  pairHint: '나란한 같은 모양 둘이 셋이 되면 안 됩니다. {conclusion}',
  gapHint: '같은 모양 사이를 똑같이 채우면 셋이 됩니다. {conclusion}',
  sameHint: '= 표시가 있어 두 칸은 같습니다. {conclusion}',
  differHint: '× 표시가 있어 두 칸은 다릅니다. {conclusion}',
  countHint: '이 줄에는 한 모양이 이미 {count}개 다 있습니다. {conclusion}',
  sameBesideHint: '= 쌍이 옆 칸과 같으면 셋이 이어집니다. {conclusion}',
  sameCountHint: '한 모양은 하나만 더 들어가는데, = 쌍에는 둘이 필요합니다. {conclusion}',
  differCountHint: '× 쌍마다 두 모양이 하나씩 들어가 한 모양이 다 찹니다. {conclusion}',
  trialHint: '다른 모양을 놓으면 빗금 친 곳에서 규칙이 깨집니다. {conclusion}',
  lineHint: '다른 모양으로는 이 줄을 완성할 수 없습니다. {conclusion}',
  circleAt: '따라서 {cell}은 원입니다.',
  diamondAt: '따라서 {cell}은 마름모입니다.',
  circles: '따라서 표시된 칸은 원입니다.',
  diamonds: '따라서 표시된 칸은 마름모입니다.',

  ruleHalf: '각 행과 열에 원과 마름모가 반씩 되도록 판을 채우세요.',
  ruleThree: '가로로든 세로로든 같은 모양 셋이 이어지면 안 됩니다.',
  ruleSigns: '= 양쪽 칸은 모양이 같고, × 양쪽 칸은 다릅니다.',
  ruleGap: '같은 모양 둘이 붙어 있으면 양옆에, 한 칸 떨어져 있으면 그 사이에 다른 모양이 옵니다.',
  tapGesture: '누르면 원, 다시 누르면 마름모, 한 번 더 누르면 지워집니다.',
  rightGesture: '우클릭하면 마름모를 바로 놓습니다.',
  moveKeys: '다른 칸으로 이동',
  cycleKey: '원, 마름모, 지우기',
  symbolKeys: '원 또는 마름모 놓기',
  clearKey: '칸 지우기',

  tourThree: '같은 모양 셋이 이어지면 안 됩니다. 표시된 칸을 눌러 원을 놓으세요.',
  tourHalf: '줄마다 반반인데, 이 줄에는 원이 이미 둘 있습니다. 두 번 눌러 마름모를 놓으세요.',
  tourSame: '= 양쪽 칸은 모양이 같습니다.',
  tourDiffer: '× 양쪽 칸은 모양이 다릅니다.',
  tourRest: '이제 나머지를 직접 채워 보세요.',
} satisfies TranslationOf<typeof useBalanceText>
