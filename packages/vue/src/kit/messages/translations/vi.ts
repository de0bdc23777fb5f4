import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: 'ô hàng {row} cột {column}',
  row: 'hàng {list}',
  rows: 'các hàng {list}',
  column: 'cột {list}',
  columns: 'các cột {list}',
  hinted: '{content}, được đánh dấu',
  explain: 'Giải thích',
  apply: 'Áp dụng',
  erase: 'Gỡ bỏ',
  readOn: 'Xem toàn bộ nội dung',
  mistake: 'Có lỗi ở {cell}.',
  mistakes: 'Có vài lỗi, đầu tiên là ở {cell}.',
  erased: 'Đã gỡ bỏ.',
  answer: 'Không có suy luận ngắn nào ở đây. Bước tiếp theo ở {cell}.',
  answered: 'Đã xong: {cell}.',
  tourTitle: 'Ván có hướng dẫn',
  tourWrong: 'Chưa phải bước đó. {instruction}',
} satisfies TranslationOf<typeof useGridText>
