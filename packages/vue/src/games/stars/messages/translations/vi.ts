import type { TranslationOf } from '../../../../kit.js'
import type { useStarsName } from '../names.js'
import type { useStarsText } from '../text.js'

export const names = { name: 'Ngôi sao' } satisfies TranslationOf<typeof useStarsName>

export const text = {
  goal: 'Mỗi hàng, cột, vùng một sao. Sao không chạm nhau.',
  keysHelp: 'Phím mũi tên để di chuyển. Enter để gạch chéo, nhấn lần nữa để đặt sao. S đặt sao ngay.',
  empty: 'trống',
  cross: 'đã gạch',
  star: 'sao',
  inRegion: '{content}, vùng {region}',
  region: 'vùng {list}',
  regions: 'các vùng {list}',
  marked: '{cell}: {mark}.',
  crossedOut: 'Đã gạch {count} ô.',
  cleared: 'Đã xóa {count} ô.',
  autoCross: 'Tự động gạch ô',

  touchBroken: 'Sao không được chạm nhau, kể cả ở góc.',
  rowBroken: 'Mỗi hàng chỉ có một sao.',
  columnBroken: 'Mỗi cột chỉ có một sao.',
  regionBroken: 'Mỗi vùng chỉ có một sao.',
  noRoom: 'Các ô sọc đều bị gạch, nhưng một ô phải có sao.',

  look: 'Hãy nhìn {units}.',
  single: 'Sao của {units} chỉ còn một chỗ: {cell}.',
  confined: 'Sao của {units} phải nằm trong {within}, nên phần còn lại của {within} không có sao.',
  set: 'Sao của {units} phải nằm trong {within}, nên phần còn lại của {within} không có sao.',
  blocks: 'Nếu đặt sao vào một dấu gạch được đánh dấu, {units} sẽ hết chỗ cho sao.',

  ruleOne: 'Đặt một ngôi sao vào mỗi hàng, mỗi cột và mỗi vùng.',
  ruleTouch: 'Các sao không bao giờ chạm nhau, kể cả ở góc.',
  ruleCross: 'Gạch những ô không thể có sao. Dấu gạch chỉ là ghi chú của bạn.',
  ruleConfined: 'Nếu một vùng nằm gọn trong một hàng, phần còn lại của hàng đó không có sao.',
  tapGesture: 'Chạm để gạch, chạm lần nữa để đặt sao, thêm lần nữa để xóa.',
  dragGesture: 'Kéo để gạch nhiều ô. Bắt đầu từ ô đã gạch để xóa các dấu gạch.',
  rightGesture: 'Nhấp chuột phải để đặt sao ngay.',
  moveKeys: 'Sang ô khác',
  cycleKey: 'Gạch, sao, xóa',
  starKey: 'Đặt hoặc bỏ sao',
  crossKey: 'Gạch hoặc bỏ gạch',
  clearKey: 'Xóa ô',

  tourFirst: 'Mỗi vùng cần một sao, mà vùng này chỉ có một ô. Hãy chạm vào ô đó hai lần.',
  tourCross: 'Hàng này không thể có sao khác. Hãy kéo qua các ô này để gạch.',
  tourTouch: 'Sao không chạm nhau, nên hàng này chỉ còn một ô. Hãy đặt sao vào đó.',
  tourColumn: 'Mỗi cột cũng chỉ có một sao. Hàng này cũng chỉ còn một ô.',
  tourLast: 'Chỉ còn một hàng và một cột. Hãy đặt ngôi sao cuối cùng.',
} satisfies TranslationOf<typeof useStarsText>
