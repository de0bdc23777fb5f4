import type { TranslationOf } from '../../../../kit.js'
import type { usePathName } from '../names.js'
import type { usePathText } from '../text.js'

export const names = { name: '경로' } satisfies TranslationOf<typeof usePathName>

export const text = {
  goal: '1부터 {last}까지 차례로 이어 모든 칸을 채우세요.',
  keysHelp: '화살표 키로 선을 그리고, 되돌아가면 지워집니다. Shift와 화살표 키로 판을 둘러봅니다.',
  empty: '빈칸',
  number: '숫자 {number}',
  onLine: '선의 {step}번째 칸',
  lineEnd: '선의 끝, {step}번째 칸',
  walls: '벽: {sides}',
  noted: '선이 지나는 방향: {sides}',
  notedOff: '선이 지나지 않는 방향: {sides}',
  up: '위쪽',
  down: '아래쪽',
  left: '왼쪽',
  right: '오른쪽',
  drawn: '선의 끝은 {cell}입니다. {count}칸 남았습니다.',
  blocked: '그쪽으로는 선을 그을 수 없습니다.',

  orderBroken: '선은 {number}보다 {due}에 먼저 닿아야 합니다.',
  endBroken: '{number}에서 끝나기 전에 모든 칸을 채워야 합니다.',

  lookAtEnd: '선의 끝인 {cell} 쪽을 보세요.',
  look: '{cell} 쪽을 보세요.',
  onlyWay: '여기서 갈 수 있는 길은 {side}뿐입니다.',
  twoWays: '표시된 칸은 두 방향만 열려 있으므로, 지금 {side}으로 들어가야 합니다.',
  followNote: '앞선 힌트에서 선이 {side}으로 이어진다는 것을 확인했습니다.',
  certain: '선은 이 구간들을 꼭 지납니다. 모두 열린 방향에 여유가 없는 칸에 이어져 있습니다.',
  supposeOn: '선이 {cell}에서 {side}으로 간다고 해 봅시다.',
  supposeOff: '선이 {cell}에서 {side}으로 가지 않는다고 해 봅시다.',
  deadEnd: '그러면 {cell}이 막다른 칸이 됩니다.',
  branch: '그러면 {cell}에서 선이 갈라집니다.',
  loop: '그러면 {cell}에서 선이 고리를 이룹니다.',
  order: '그러면 {cell}에서 숫자가 순서에 어긋나게 이어집니다.',
  early: '그러면 {cell}에서 선이 다 이어져 버려 빠지는 칸이 생깁니다.',
  advanced: '선을 이었습니다.',
  notedIt: '판에 메모했습니다.',

  ruleOrder: '1부터 마지막 숫자까지, 숫자를 차례로 지나는 선 하나를 그리세요.',
  ruleFill: '선은 모든 칸을 지나며, 서로 교차하지 않습니다.',
  ruleWalls: '벽은 통과할 수 없습니다.',
  ruleCorner: '모서리처럼 두 방향만 열린 칸을 지날 때는 두 방향을 모두 씁니다.',
  dragGesture: '선의 끝에서 드래그해 그리세요. 선을 따라 되돌아가면 지워집니다.',
  cutGesture: '선을 누르면 그 자리에서 잘립니다.',
  tapGesture: '선의 끝과 같은 행이나 열의 칸을 누르면 거기까지 그립니다.',
  drawKeys: '그리기 또는 되돌아가기',
  moveKeys: '그리지 않고 이동',
  cutKey: '그 자리에서 자르거나 거기까지 그리기',
  rubKey: '한 칸 지우기',

  tourFirst: '점을 따라 1에서 2까지 드래그하거나 화살표 키를 쓰세요.',
  tourFill: '모든 칸을 채워야 하므로 3까지 멀리 돌아가세요.',
  tourWall: '벽이 길을 막고 있습니다. 돌아가서 4에서 끝내세요.',
} satisfies TranslationOf<typeof usePathText>
