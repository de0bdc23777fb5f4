import type { TranslationOf } from '../../define-text.js'
import type { useGridText } from '../grid.js'

export const grid = {
  cell: 'الصف {row}، العمود {column}',
  row: 'الصف {list}',
  rows: 'الصفوف {list}',
  column: 'العمود {list}',
  columns: 'الأعمدة {list}',
  hinted: '{content}، مميَّزة',
  explain: 'اشرح',
  apply: 'نفّذ',
  erase: 'تراجع عنه',
  readOn: 'عرض الرسالة كاملة',
  mistake: 'هناك خطأ في {cell}.',
  mistakes: 'هناك أخطاء، أولها في {cell}.',
  erased: 'تم التراجع.',
  answer: 'لا يوجد استنتاج قصير هنا. الخطوة التالية في {cell}.',
  answered: 'تم: {cell}.',
  tourTitle: 'لعبة موجّهة',
  tourWrong: 'ليس هذا الآن. {instruction}',
} satisfies TranslationOf<typeof useGridText>
