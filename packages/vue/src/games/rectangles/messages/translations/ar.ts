import type { TranslationOf } from '../../../../kit.js'
import type { useRectanglesName } from '../names.js'
import type { useRectanglesText } from '../text.js'

export const names = { name: 'مستطيلات' } satisfies TranslationOf<typeof useRectanglesName>

export const text = {
  goal: 'غطِّ اللوحة بمستطيلات، واحد لكل دليل.',
  keysHelp: 'تنقّل بالأسهم. يحدد Enter زاوية، ثم الزاوية المقابلة. وفوق مستطيل، يزيله Enter.',
  empty: 'فارغة',
  clue: 'دليل: {area}، {shape}',
  area: { one: 'خانة واحدة', two: 'خانتان', few: '{count} خانات', other: '{count} خانة' },
  anyArea: 'أي مساحة',
  square: 'مربع',
  wide: 'عريض',
  tall: 'طويل',
  anyShape: 'أي شكل',
  inBox: 'في مستطيل عرضه {width} وارتفاعه {height}',
  noted: 'تتبع الدليل في {cell}',
  cornerSet: 'حُددت زاوية. اختر الآن الزاوية المقابلة.',
  spanning: 'العرض {width}، الارتفاع {height}: {area}.',
  drawn: 'رُسم مستطيل عرضه {width} وارتفاعه {height}.',
  removed: 'أُزيل المستطيل.',
  cancelled: 'تم الإلغاء.',

  noClueBroken: 'يحتاج المستطيل إلى دليل.',
  cluesBroken: 'لا يضم المستطيل إلا دليلًا واحدًا.',
  areaBroken: 'يطلب الدليل {wanted}، ومساحة هذا المستطيل {area}.',
  shapeBroken: 'شكل هذا المستطيل يخالف دليله.',

  lookAtClue: 'انظر إلى الدليل في {cell}.',
  lookAtCell: 'أي دليل يمكنه بلوغ الخانة في {cell}؟',
  oneFit: 'لم يبقَ إلا مستطيل واحد يناسب هذا الدليل.',
  sharedCells: 'كيفما وُضع مستطيله، فإنه يغطي الخانات المتقطعة الإطار.',
  oneOwner: 'لا يبلغ تلك الخانة إلا الدليل في {cell}.',
  strandsCell: 'مع المستطيل المظلل، لا يبلغ أي دليل الخانة في {cell}.',
  strandsClue: 'مع المستطيل المظلل، لا يبقى متسع للدليل في {cell}.',
  settled: '{reason} فتبقى طريقة واحدة للرسم.',
  notedIt: 'دُوِّن ذلك على اللوحة.',

  ruleCover: 'غطِّ اللوحة بمستطيلات لا تتداخل. يضم كل منها دليلًا واحدًا.',
  ruleArea: 'يبيّن الرقم عدد خانات مستطيله.',
  ruleShape: 'يبيّن الإطار أنه مربع أو عريض أو طويل.',
  ruleHidden: 'علامة الاستفهام تسمح بأي مساحة.',
  dragGesture: 'اسحب من زاوية إلى المقابلة لها، أو انقر الزاويتين.',
  tapGesture: 'انقر مستطيلًا لإزالته، أو ارسم فوقه.',
  moveKeys: 'الانتقال إلى خانة أخرى',
  cornerKey: 'تحديد زاوية، ثم المقابلة لها',
  removeKey: 'إزالة المستطيل',

  tourArea: 'يحتاج هذا الدليل إلى مستطيل من 4 خانات. اسحب من زاوية إلى المقابلة لها.',
  tourShape: 'يطلب هذا الإطار مستطيلًا عريضًا، من 6 خانات.',
  tourHidden: 'هذا طويل، وعلامة الاستفهام تسمح بأي مساحة.',
  tourLast: 'بقي دليل واحد. غطِّ الباقي.',
} satisfies TranslationOf<typeof useRectanglesText>
