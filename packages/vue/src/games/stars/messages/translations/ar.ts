import type { TranslationOf } from '../../../../kit.js'
import type { useStarsName } from '../names.js'
import type { useStarsText } from '../text.js'

export const names = { name: 'نجوم' } satisfies TranslationOf<typeof useStarsName>

export const text = {
  goal: 'نجمة لكل صف وعمود ومنطقة، دون تلامس.',
  keysHelp: 'تنقّل بالأسهم. يشطب Enter الخانة، وبضغطة ثانية يضع نجمة. ويضع S نجمة مباشرة.',
  empty: 'فارغة',
  cross: 'مشطوبة',
  star: 'نجمة',
  inRegion: '{content}، المنطقة {region}',
  region: 'المنطقة {list}',
  regions: 'المناطق {list}',
  marked: '{cell}: {mark}.',
  crossedOut: {
    one: 'شُطبت خانة واحدة.',
    two: 'شُطبت خانتان.',
    few: 'شُطبت {count} خانات.',
    other: 'شُطبت {count} خانة.',
  },
  cleared: {
    one: 'مُسحت خانة واحدة.',
    two: 'مُسحت خانتان.',
    few: 'مُسحت {count} خانات.',
    other: 'مُسحت {count} خانة.',
  },
  autoCross: 'شطب تلقائي',

  touchBroken: 'لا تتلامس النجوم، ولو عند زاوية.',
  rowBroken: 'في الصف نجمة واحدة فقط.',
  columnBroken: 'في العمود نجمة واحدة فقط.',
  regionBroken: 'في المنطقة نجمة واحدة فقط.',
  noRoom: 'الخانات المخططة كلها مشطوبة، ولا بد من نجمة في إحداها.',

  look: 'انظر إلى {units}.',
  single: 'لم تبقَ لنجمة {units} إلا خانة واحدة: {cell}.',
  confined: 'لا بد أن تقع نجمة {units} في {within}، فلا نجمة في بقية {within}.',
  set: 'لا بد أن تقع نجوم {units} في {within}، فلا نجمة في بقية {within}.',
  blocks: 'لو وُضعت نجمة على شطب مميَّز لما بقي مكان لنجمة {units}.',

  ruleOne: 'ضع نجمة واحدة في كل صف وكل عمود وكل منطقة.',
  ruleTouch: 'لا تتلامس النجوم أبدًا، ولو عند زاوية.',
  ruleCross: 'اشطب الخانات التي لا تصلح لنجمة. الشطب مجرد ملاحظة لك.',
  ruleConfined: 'إذا وقعت منطقة كلها في صف واحد، فلا نجمة في بقية ذلك الصف.',
  tapGesture: 'انقر للشطب، وثانية لوضع نجمة، وثالثة للمسح.',
  dragGesture: 'اسحب لشطب عدة خانات. ابدأ من خانة مشطوبة لمسح الشطب.',
  rightGesture: 'انقر بالزر الأيمن لوضع نجمة مباشرة.',
  moveKeys: 'الانتقال إلى خانة أخرى',
  cycleKey: 'شطب، نجمة، مسح',
  starKey: 'وضع نجمة أو إزالتها',
  crossKey: 'شطب الخانة أو إزالة الشطب',
  clearKey: 'مسح الخانة',

  tourFirst: 'تحتاج كل منطقة إلى نجمة، ولهذه خانة واحدة. انقرها مرتين.',
  tourCross: 'لا مكان لنجمة أخرى في صفها. اسحب فوق هذه الخانات لشطبها.',
  tourTouch: 'النجوم لا تتلامس، فلم تبقَ في هذا الصف إلا خانة. ضع فيها نجمة.',
  tourColumn: 'وفي كل عمود نجمة واحدة أيضًا. وهنا كذلك لم تبقَ في الصف إلا خانة.',
  tourLast: 'بقي صف واحد وعمود واحد. ضع النجمة الأخيرة.',
} satisfies TranslationOf<typeof useStarsText>
