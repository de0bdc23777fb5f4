import type { TranslationOf } from '../../../../kit.js'
import type { usePathName } from '../names.js'
import type { usePathText } from '../text.js'

export const names = { name: 'مسار' } satisfies TranslationOf<typeof usePathName>

export const text = {
  goal: 'صِل من 1 إلى {last} بالترتيب، واملأ كل الخانات.',
  keysHelp: 'ترسم الأسهم الخط، والرجوع يمحوه. استكشف اللوحة بالأسهم مع Shift.',
  empty: 'فارغة',
  number: 'الرقم {number}',
  onLine: 'الخطوة {step} من الخط',
  lineEnd: 'نهاية الخط، الخطوة {step}',
  walls: 'جدار: {sides}',
  noted: 'سيمر الخط من: {sides}',
  notedOff: 'لن يمر الخط من: {sides}',
  up: 'الأعلى',
  down: 'الأسفل',
  left: 'اليسار',
  right: 'اليمين',
  drawn: {
    zero: 'ينتهي الخط في {cell}. لم تبقَ أي خانة.',
    one: 'ينتهي الخط في {cell}. بقيت خانة واحدة.',
    two: 'ينتهي الخط في {cell}. بقيت خانتان.',
    few: 'ينتهي الخط في {cell}. بقيت {count} خانات.',
    other: 'ينتهي الخط في {cell}. بقيت {count} خانة.',
  },
  blocked: 'لا يمكن أن يذهب الخط إلى هناك.',

  orderBroken: 'يجب أن يبلغ الخط {due} قبل {number}.',
  endBroken: 'يجب أن يملأ الخط كل الخانات قبل أن ينتهي عند {number}.',

  lookAtEnd: 'انظر إلى نهاية خطك، في {cell}.',
  look: 'انظر إلى {cell}.',
  onlyWay: 'ليس للخط من هنا إلا طريق واحد: إلى {side}.',
  twoWays: 'للخانة المميَّزة جانبان مفتوحان فقط، فلا بد أن يدخلها الخط الآن: إلى {side}.',
  followNote: 'أظهر تلميح سابق أن الخط يتابع إلى {side}.',
  certain: 'لا بد أن يمر الخط بهذه القطع، فكل منها يخدم خانة ليس لها جانب مفتوح زائد.',
  supposeOn: 'افترض أن الخط اتجه إلى {side} من {cell}.',
  supposeOff: 'افترض أن الخط لم يتجه إلى {side} من {cell}.',
  deadEnd: 'عندئذ تصير الخانة في {cell} طريقًا مسدودًا.',
  branch: 'عندئذ يتفرع الخط في {cell}.',
  loop: 'عندئذ يغلق الخط حلقة في {cell}.',
  order: 'عندئذ يصل الخط الأرقام بغير ترتيبها في {cell}.',
  early: 'عندئذ يكتمل الخط في {cell} وتبقى خانات خارجه.',
  advanced: 'تقدّم الخط.',
  notedIt: 'دُوِّن ذلك على اللوحة.',

  ruleOrder: 'ارسم خطًا واحدًا من 1 إلى الرقم الأخير، مارًّا ببقية الأرقام بالترتيب.',
  ruleFill: 'يملأ الخط كل الخانات، ولا يتقاطع مع نفسه.',
  ruleWalls: 'لا يمكنه عبور جدار.',
  ruleCorner: 'إذا عبر الخط خانة لها جانبان مفتوحان فقط، كالزاوية، مرّ بكليهما.',
  dragGesture: 'اسحب من نهاية الخط لترسم. وارجع عليه لتمحوه.',
  cutGesture: 'انقر الخط لقطعه عند ذلك الموضع.',
  tapGesture: 'انقر خانة على استقامة نهايته لترسم حتى تبلغها.',
  drawKeys: 'الرسم أو الرجوع',
  moveKeys: 'التنقل دون رسم',
  cutKey: 'قطع الخط هناك، أو الرسم إلى هناك',
  rubKey: 'محو خانة واحدة',

  tourFirst: 'اسحب من 1 إلى 2 على النقاط، أو استخدم الأسهم.',
  tourFill: 'يجب أن يملأ الخط كل الخانات، فاسلك الطريق الطويل إلى 3.',
  tourWall: 'جدار يسد الطريق. دُر حوله، وانتهِ عند 4.',
} satisfies TranslationOf<typeof usePathText>
