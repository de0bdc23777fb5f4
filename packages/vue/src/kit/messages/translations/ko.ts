import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: '{row}행 {column}열',
  row: '{list}행',
  rows: '{list}행',
  column: '{list}열',
  columns: '{list}열',
  hinted: '{content}, 표시됨',
  explain: '설명',
  apply: '적용',
  erase: '되돌리기',
  readOn: '메시지 전체 보기',
  mistake: '{cell}에 실수가 있습니다.',
  mistakes: '실수가 여러 개 있습니다. 첫 번째는 {cell}입니다.',
  erased: '되돌렸습니다.',
  answer: '여기서는 간단한 추론이 없습니다. 다음 수는 {cell}입니다.',
  answered: '완료: {cell}.',
  tourTitle: '안내 게임',
  tourWrong: '아직은 아닙니다. {instruction}',
} satisfies TranslationOf<typeof useGridText>
