import type { TranslationOf } from '../../../../kit.js'
import type { usePathName } from '../names.js'
import type { usePathText } from '../text.js'

export const names = { name: 'Đường đi' } satisfies TranslationOf<typeof usePathName>

export const text = {
  goal: 'Nối từ 1 đến {last} theo thứ tự, đi qua mọi ô.',
  keysHelp: 'Phím mũi tên để vẽ đường, đi lùi để xóa. Shift cùng phím mũi tên để xem quanh bảng.',
  empty: 'trống',
  number: 'số {number}',
  onLine: 'bước {step} của đường',
  lineEnd: 'cuối đường, bước {step}',
  walls: 'tường: {sides}',
  noted: 'đường sẽ đi qua: {sides}',
  notedOff: 'đường sẽ không đi qua: {sides}',
  up: 'phía trên',
  down: 'phía dưới',
  left: 'bên trái',
  right: 'bên phải',
  drawn: 'Đường dừng ở {cell}. Còn {count} ô.',
  blocked: 'Đường không thể đi tới đó.',

  orderBroken: 'Đường phải qua {due} trước khi tới {number}.',
  endBroken: 'Đường phải qua mọi ô rồi mới kết thúc ở {number}.',

  lookAtEnd: 'Hãy nhìn cuối đường, ở {cell}.',
  look: 'Hãy nhìn {cell}.',
  onlyWay: 'Từ đây chỉ có một lối đi tiếp: {side}.',
  twoWays: 'Ô đánh dấu chỉ có hai cạnh mở, nên đường phải vào đó ngay: {side}.',
  followNote: 'Gợi ý trước đã cho thấy hướng đi tiếp: {side}.',
  certain: 'Đường phải dùng các đoạn này. Mỗi đoạn nối với một ô không còn cạnh mở nào dư.',
  supposeOn: 'Giả sử đường đi từ {cell} tới ô {side}.',
  supposeOff: 'Giả sử đường không đi từ {cell} tới ô {side}.',
  deadEnd: 'Khi đó {cell} sẽ thành ngõ cụt.',
  branch: 'Khi đó đường sẽ rẽ nhánh ở {cell}.',
  loop: 'Khi đó đường sẽ khép thành vòng ở {cell}.',
  order: 'Khi đó đường sẽ nối các số sai thứ tự ở {cell}.',
  early: 'Khi đó đường sẽ nối liền ở {cell} mà vẫn bỏ sót ô.',
  advanced: 'Đường đã đi tiếp.',
  notedIt: 'Đã ghi chú điều đó lên bảng.',

  ruleOrder: 'Vẽ một đường từ 1 đến số cuối, qua các số khác theo thứ tự.',
  ruleFill: 'Đường đi qua mọi ô và không bao giờ tự cắt.',
  ruleWalls: 'Đường không thể xuyên qua tường.',
  ruleCorner: 'Khi đi qua ô chỉ có hai cạnh mở, như ô góc, đường dùng cả hai cạnh.',
  dragGesture: 'Kéo từ cuối đường để vẽ. Kéo lùi theo đường để xóa.',
  cutGesture: 'Chạm vào đường để cắt tại đó.',
  tapGesture: 'Chạm vào ô thẳng hàng với cuối đường để vẽ tới đó.',
  drawKeys: 'Vẽ hoặc đi lùi',
  moveKeys: 'Di chuyển mà không vẽ',
  cutKey: 'Cắt đường tại đó hoặc vẽ tới đó',
  rubKey: 'Xóa một ô',

  tourFirst: 'Kéo từ 1 đến 2 theo các chấm, hoặc dùng phím mũi tên.',
  tourFill: 'Đường phải qua mọi ô, nên hãy đi vòng xa để tới 3.',
  tourWall: 'Có tường chắn lối. Hãy đi vòng qua và kết thúc ở 4.',
} satisfies TranslationOf<typeof usePathText>
