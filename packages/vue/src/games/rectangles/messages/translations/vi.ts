import type { TranslationOf } from '../../../../kit.js'
import type { useRectanglesName } from '../names.js'
import type { useRectanglesText } from '../text.js'

export const names = { name: 'Chữ nhật' } satisfies TranslationOf<typeof useRectanglesName>

export const text = {
  goal: 'Phủ kín bảng, mỗi manh mối một hình chữ nhật.',
  keysHelp:
    'Phím mũi tên để di chuyển. Enter chọn một góc, rồi góc đối diện. Nhấn Enter trên hình chữ nhật để xóa nó.',
  empty: 'trống',
  clue: 'manh mối: {area}, {shape}',
  area: '{count} ô',
  anyArea: 'diện tích bất kỳ',
  square: 'vuông',
  wide: 'nằm ngang',
  tall: 'thẳng đứng',
  anyShape: 'hình dạng bất kỳ',
  inBox: 'trong hình chữ nhật rộng {width}, cao {height}',
  noted: 'thuộc về manh mối ở {cell}',
  cornerSet: 'Đã chọn một góc. Giờ hãy chọn góc đối diện.',
  spanning: 'Rộng {width}, cao {height}: {area}.',
  drawn: 'Đã vẽ hình chữ nhật rộng {width}, cao {height}.',
  removed: 'Đã xóa hình chữ nhật.',
  cancelled: 'Đã hủy.',

  noClueBroken: 'Hình chữ nhật cần có một manh mối.',
  cluesBroken: 'Mỗi hình chữ nhật chỉ chứa một manh mối.',
  areaBroken: 'Manh mối ghi {wanted}, mà hình này có {area} ô.',
  shapeBroken: 'Hình này không đúng dạng của manh mối.',

  lookAtClue: 'Hãy nhìn manh mối ở {cell}.',
  lookAtCell: 'Manh mối nào vươn tới được {cell}?',
  oneFit: 'Chỉ còn một hình chữ nhật hợp với manh mối này.',
  sharedCells: 'Dù đặt thế nào, hình của nó cũng phủ các ô nét đứt.',
  oneOwner: 'Chỉ manh mối ở {cell} vươn tới được ô đó.',
  strandsCell: 'Với hình tô mờ, không manh mối nào tới được {cell}.',
  strandsClue: 'Với hình tô mờ, manh mối ở {cell} sẽ hết chỗ.',
  settled: '{reason} Vậy chỉ còn một cách vẽ.',
  notedIt: 'Đã ghi chú điều đó lên bảng.',

  ruleCover: 'Phủ kín bảng bằng các hình chữ nhật không chồng nhau. Mỗi hình chứa một manh mối.',
  ruleArea: 'Con số cho biết hình chữ nhật có bao nhiêu ô.',
  ruleShape: 'Đường viền cho biết hình đó vuông, nằm ngang hay thẳng đứng.',
  ruleHidden: 'Dấu hỏi cho phép diện tích bất kỳ.',
  dragGesture: 'Kéo từ góc này sang góc đối diện, hoặc chạm vào hai góc đó.',
  tapGesture: 'Chạm vào hình chữ nhật để xóa, hoặc vẽ đè lên nó.',
  moveKeys: 'Sang ô khác',
  cornerKey: 'Chọn một góc, rồi góc đối diện',
  removeKey: 'Xóa hình chữ nhật',

  tourArea: 'Manh mối này cần hình chữ nhật 4 ô. Hãy kéo từ góc này sang góc đối diện.',
  tourShape: 'Đường viền này đòi một hình nằm ngang, gồm 6 ô.',
  tourHidden: 'Hình này thẳng đứng, và dấu hỏi cho phép diện tích bất kỳ.',
  tourLast: 'Còn một manh mối. Hãy phủ nốt phần còn lại.',
} satisfies TranslationOf<typeof useRectanglesText>
