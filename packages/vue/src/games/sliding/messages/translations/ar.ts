import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

// Between \u2066 and \u2069, a sum or a code runs left to right. After \u2068, a name keeps its own direction.

export const names = {
  sliding: {
    name: 'لغز الانزلاق',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
    intro: 'حرّك القطع حتى تترتب.',
    keysSlide: 'الأسهم تحرّك قطعة إلى الفراغ، ومع Shift تستكشف اللوحة.',
    keysFocus: 'الأسهم تختار قطعة، وEnter يحرّكها.',
    shuffle: 'خلط',
    moveCount: { two: 'نقلتان', few: '{count} نقلات', other: '{count} نقلة' },
    runCount: { two: 'دفعتان', few: '{count} دفعات', other: '{count} دفعة' },
    U: 'إلى الأعلى',
    D: 'إلى الأسفل',
    L: 'إلى اليسار',
    R: 'إلى اليمين',
    moved: '{tile} {direction}',
    blocked: 'القطعة {tile} ليست على خط الفراغ.',
    nothingToMove: 'لا قطعة تتحرك {direction}.',
    home: '{tile}، في مكانها',
    preview: 'عرض الصورة',
    solve: 'حلّ اللغز',
    custom: 'اكتب لوحة',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: 'تعذّر تحميل الصورة، فتظهر على القطع أرقام.',
    moves: 'النقلات',
    runs: 'الدفعات',
    pace: 'نقلة/ث',
    shortest: 'الأقصر',
    bestKnown: 'أفضل المعروف',
    customBoard: 'القطع، صفًا صفًا',
    customMoves: 'نقلات للمشاهدة (اختياري)',
    start: 'ابدأ',
    ruleOdd: 'الانقلاب أن تسبق قطعة أكبر قطعة أصغر. إذا كان العرض فرديًا، وجب أن يكون عدد الانقلابات زوجيًا.',
    ruleEven:
      'الانقلاب أن تسبق قطعة أكبر قطعة أصغر. إذا كان العرض زوجيًا، وجب أن يكون مجموع الانقلابات والصفوف تحت الفراغ ({rows}) زوجيًا.',
    swap: 'بدّل بين {a} و{b}',
    copyMoves: 'نسخ النقلات',
    choosePicture: 'اختر صورة',
    removePicture: 'إزالة الصورة',
    pictureTooLarge: 'أقصى حجم للصورة {limit} ميغابايت.',
    numbers: 'أرقام على الصورة',
    hover: 'التحريك بمرور المؤشر',
    layers: 'التلوين حسب الطبقة',
    markHome: 'تمييز القطع المرتبة',
    hint: 'حرّك القطعة {tile} {direction}.',
    pictureRefused: 'تعذّر فتح هذا الملف على أنه صورة.',
    watchShortest: 'شاهد أقصر حل',
    watchBestKnown: 'شاهد أفضل حل معروف',
    goal: 'حرّك القطع إلى الفراغ حتى تترتب من 1 إلى {last}، صفًا صفًا من اليسار، والفراغ في الآخر.',
    goalWithPicture: 'حرّك القطع إلى الفراغ حتى تكتمل الصورة، والفراغ في أسفل اليمين.',
    method: 'حُلّه صفًا صفًا',
    methodRow: 'رتّب الصف العلوي من اليسار، عدا آخر قطعتين. ومرّر الفراغ حول القطع المرتبة.',
    methodPair:
      'ضع أولى القطعتين في الزاوية، والثانية تحتها. حرّكهما إلى اليسار ثم إلى الأعلى. كرّر ذلك صفًا صفًا حتى يبقى صفان.',
    methodColumns:
      'حُلّ آخر صفين عمودًا عمودًا من اليسار. ضع القطعة السفلى في الأعلى، والعليا عن يمينها. حرّكهما إلى الأسفل ثم إلى اليسار.',
    methodLast: 'أدِر القطع الثلاث الأخيرة حتى تستقر في أماكنها.',
    tapGesture: 'انقر أو اسحب أي قطعة على خط الفراغ، فتتحرك معها القطع التي بينهما.',
    swipeGesture: 'مرّر إصبعك في أي مكان على اللوحة لتحريك قطعة في ذلك الاتجاه.',
    slideKeys: 'تحريك قطعة في ذلك الاتجاه',
    chooseKeys: 'اختيار قطعة',
    pushKey: 'تحريك القطعة المختارة',
    shuffleKey: 'خلط فوري بلا سؤال',
    tourStart: 'جرّب درس 3×3',
    tourTitle: 'درس 3×3',
    tourFirst: 'رتّب القطع بدءًا بالصف العلوي. انقر قطعة لتنزلق إلى الفراغ. {move}',
    tourPair: 'تدخل آخر قطعتين في الصف معًا، عبر الزاوية. {move}',
    tourAround: 'اترك الصف العلوي كما هو، وانقل الفراغ إلى ما تحت القطعة 7. {move}',
    tourRun: 'نقرة واحدة تحرّك كل القطع بينها وبين الفراغ. {move}',
    tourColumn: 'يُحل آخر صفين عمودًا عمودًا، فتدخل 4 و7 معًا. {move}',
    tourLast: 'تدور الثلاث الأخيرة حتى تستقر. {move}',
    tourWrong: 'ليس دور هذه بعد. {move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
