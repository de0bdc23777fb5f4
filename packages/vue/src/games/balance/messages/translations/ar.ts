import type { TranslationOf } from '../../../../kit.js'
import type { useBalanceName } from '../names.js'
import type { useBalanceText } from '../text.js'

export const names = { name: 'توازن' } satisfies TranslationOf<typeof useBalanceName>

export const text = {
  goal: 'كل صف وعمود مناصفة، بلا ثلاثة متماثلة متتالية.',
  keysHelp: 'تنقّل بالأسهم. يضع Enter دائرة، وبضغطة ثانية معيّنًا. ويضعهما 1 و2 مباشرة.',
  empty: 'فارغة',
  circle: 'دائرة',
  diamond: 'معيّن',
  given: '{content}، خانة معطاة',
  same: 'مثل الخانة التي {side}',
  differ: 'تخالف الخانة التي {side}',
  up: 'فوقها',
  down: 'تحتها',
  left: 'على يسارها',
  right: 'على يمينها',
  placed: '{cell}: {symbol}.',

  threeBroken: 'لا يجوز أن تتوالى ثلاثة رموز متماثلة.',
  countBroken: 'في كل صف وعمود {count} فقط من كل رمز.',
  sameBroken: 'الخانتان اللتان بينهما = متماثلتان.',
  differBroken: 'الخانتان اللتان بينهما × مختلفتان.',

  look: 'انظر إلى {line}.',
  pairHint: 'لا يجوز أن يصير متماثلان متجاوران ثلاثة. {conclusion}',
  gapHint: 'لا يجوز أن يصنع ما بين متماثلين ثلاثة. {conclusion}',
  sameHint: 'العلامة = تجعل الخانتين متماثلتين. {conclusion}',
  differHint: 'العلامة × تجعل الخانتين مختلفتين. {conclusion}',
  countHint: 'اكتمل هنا عدد أحد الرمزين، وهو {count}. {conclusion}',
  sameBesideHint: 'لو ماثل زوج = جاره لتوالت ثلاثة. {conclusion}',
  sameCountHint: 'بقي لأحد الرمزين مكان واحد هنا، وزوج = يحتاج اثنين. {conclusion}',
  differCountHint: 'في كل زوج × واحد من كل رمز، فينفد أحدهما. {conclusion}',
  trialHint: 'الرمز الآخر يؤدي إلى مخالفة في الخانات المخططة. {conclusion}',
  lineHint: 'بالرمز الآخر يتعذّر إكمال هذا الخط. {conclusion}',
  circleAt: 'إذن توضع دائرة في {cell}.',
  diamondAt: 'إذن يوضع معيّن في {cell}.',
  circles: 'إذن في الخانات المميَّزة دوائر.',
  diamonds: 'إذن في الخانات المميَّزة معيّنات.',

  ruleHalf: 'املأ اللوحة بحيث يكون نصف كل صف وعمود دوائر ونصفه معيّنات.',
  ruleThree: 'لا تتوالى ثلاثة رموز متماثلة، أفقيًا أو رأسيًا.',
  ruleSigns: 'الخانتان اللتان بينهما = متماثلتان، واللتان بينهما × مختلفتان.',
  ruleGap: 'يأتي الرمز الآخر على طرفَي متماثلين متجاورين، وبين متماثلين تفصلهما خانة.',
  tapGesture: 'انقر لوضع دائرة، وثانية لوضع معيّن، وثالثة للمسح.',
  rightGesture: 'انقر بالزر الأيمن لوضع معيّن مباشرة.',
  moveKeys: 'الانتقال إلى خانة أخرى',
  cycleKey: 'دائرة، معيّن، مسح',
  symbolKeys: 'وضع دائرة أو معيّن',
  clearKey: 'مسح الخانة',

  tourThree: 'لا تتوالى ثلاثة رموز متماثلة. انقر الخانة المميَّزة لوضع دائرة.',
  tourHalf: 'كل صف وعمود مناصفة، وفي هذا الصف دائرتاه. انقر مرتين لوضع معيّن.',
  tourSame: 'الخانتان اللتان بينهما = متماثلتان.',
  tourDiffer: 'الخانتان اللتان بينهما × مختلفتان.',
  tourRest: 'الآن املأ الباقي بنفسك.',
} satisfies TranslationOf<typeof useBalanceText>
