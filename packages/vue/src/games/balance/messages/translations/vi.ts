import type { TranslationOf } from '../../../../kit.js'
import type { useBalanceName } from '../names.js'
import type { useBalanceText } from '../text.js'

export const names = { name: 'Cân bằng' } satisfies TranslationOf<typeof useBalanceName>

export const text = {
  goal: 'Mỗi hàng, cột chia đôi, không ba hình giống liền nhau.',
  keysHelp:
    'Phím mũi tên để di chuyển. Enter đặt hình tròn, nhấn lần nữa thành hình thoi. Phím 1 và 2 đặt ngay từng hình.',
  empty: 'trống',
  circle: 'hình tròn',
  diamond: 'hình thoi',
  given: '{content}, cho sẵn',
  same: 'giống ô {side}',
  differ: 'khác ô {side}',
  up: 'bên trên',
  down: 'bên dưới',
  left: 'bên trái',
  right: 'bên phải',
  placed: '{cell}: {symbol}.',

  threeBroken: 'Không được có ba hình giống nhau liền nhau.',
  countBroken: 'Mỗi hàng, cột chỉ có {count} hình mỗi loại.',
  sameBroken: 'Hai ô có dấu = ở giữa phải giống nhau.',
  differBroken: 'Hai ô có dấu × ở giữa phải khác nhau.',

  look: 'Hãy nhìn {line}.',
  pairHint: 'Hai hình giống nhau liền kề không được thành ba. {conclusion}',
  gapHint: 'Ô giữa hai hình giống nhau không được tạo thành ba. {conclusion}',
  sameHint: 'Dấu = buộc hai ô này giống nhau. {conclusion}',
  differHint: 'Dấu × buộc hai ô này khác nhau. {conclusion}',
  countHint: 'Dãy này đã đủ {count} hình của một loại. {conclusion}',
  sameBesideHint: 'Nếu cặp = giống ô kề bên thì sẽ thành ba. {conclusion}',
  sameCountHint: 'Một loại hình chỉ thêm được một, mà cặp = cần hai. {conclusion}',
  differCountHint: 'Mỗi cặp × có cả hai hình, nên một loại đã đủ số. {conclusion}',
  trialHint: 'Hình kia sẽ dẫn đến phạm luật ở chỗ có sọc. {conclusion}',
  lineHint: 'Với hình kia, dãy này không thể điền xong. {conclusion}',
  circleAt: 'Vậy {cell} là hình tròn.',
  diamondAt: 'Vậy {cell} là hình thoi.',
  circles: 'Vậy các ô đánh dấu là hình tròn.',
  diamonds: 'Vậy các ô đánh dấu là hình thoi.',

  ruleHalf: 'Điền kín bảng sao cho mỗi hàng và cột có một nửa hình tròn, một nửa hình thoi.',
  ruleThree: 'Không được có ba hình giống nhau liền nhau, dù ngang hay dọc.',
  ruleSigns: 'Hai ô có dấu = ở giữa thì giống nhau. Có dấu × thì khác nhau.',
  ruleGap: 'Hai hình giống nhau liền kề thì hai đầu là hình kia. Cách một ô thì ô giữa là hình kia.',
  tapGesture: 'Chạm để đặt hình tròn, chạm lần nữa thành hình thoi, thêm lần nữa để xóa.',
  rightGesture: 'Nhấp chuột phải để đặt hình thoi ngay.',
  moveKeys: 'Sang ô khác',
  cycleKey: 'Tròn, thoi, xóa',
  symbolKeys: 'Đặt hình tròn hoặc hình thoi',
  clearKey: 'Xóa ô',

  tourThree: 'Không được có ba hình giống nhau liền nhau. Chạm vào ô đánh dấu để đặt hình tròn.',
  tourHalf: 'Mỗi hàng, cột chia đôi, mà hàng này đã đủ hai hình tròn. Chạm hai lần để đặt hình thoi.',
  tourSame: 'Hai ô có dấu = ở giữa thì giống nhau.',
  tourDiffer: 'Hai ô có dấu × ở giữa thì khác nhau.',
  tourRest: 'Giờ bạn tự điền nốt nhé.',
} satisfies TranslationOf<typeof useBalanceText>
