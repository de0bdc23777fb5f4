import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

export const names = {
  sliding: {
    name: 'Trượt số',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
    intro: 'Trượt các ô về đúng thứ tự.',
    keysSlide: 'Phím mũi tên trượt một ô vào chỗ trống. Giữ thêm Shift để dò bảng.',
    keysFocus: 'Phím mũi tên chọn ô, Enter trượt ô đó.',
    shuffle: 'Xáo trộn',
    moveCount: '{count} nước',
    runCount: '{count} lượt',
    U: 'lên',
    D: 'xuống',
    L: 'sang trái',
    R: 'sang phải',
    moved: '{tile} {direction}',
    blocked: 'Ô {tile} không thẳng hàng với chỗ trống.',
    nothingToMove: 'Không ô nào trượt {direction} được.',
    home: '{tile}, đúng chỗ',
    preview: 'Xem ảnh',
    solve: 'Giải giúp',
    custom: 'Nhập bảng',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: 'Không tải được ảnh nên các ô hiện số.',
    moves: 'Số nước',
    runs: 'Số lượt',
    pace: 'Nước/giây',
    shortest: 'Ngắn nhất',
    bestKnown: 'Tốt nhất đã biết',
    customBoard: 'Các ô, theo từng hàng',
    customMoves: 'Nước đi để xem (tùy chọn)',
    start: 'Bắt đầu',
    ruleOdd: 'Nghịch thế là một số lớn đứng trước một số nhỏ hơn. Khi số cột lẻ, số nghịch thế phải chẵn.',
    ruleEven:
      'Nghịch thế là một số lớn đứng trước một số nhỏ hơn. Khi số cột chẵn, số nghịch thế cộng số hàng dưới chỗ trống ({rows}) phải chẵn.',
    swap: 'Đổi chỗ {a} và {b}',
    copyMoves: 'Sao chép nước đi',
    choosePicture: 'Chọn ảnh',
    removePicture: 'Bỏ ảnh',
    pictureTooLarge: 'Ảnh không được quá {limit} MB.',
    numbers: 'Hiện số trên ảnh',
    hover: 'Trượt khi rê chuột',
    layers: 'Tô màu theo lớp',
    markHome: 'Đánh dấu ô đúng chỗ',
    hint: 'Trượt ô {tile} {direction}.',
    pictureRefused: 'Không mở được tệp này dưới dạng ảnh.',
    watchShortest: 'Xem lời giải ngắn nhất',
    watchBestKnown: 'Xem lời giải tốt nhất đã biết',
    goal: 'Trượt các ô vào chỗ trống cho đến khi chúng xếp từ 1 đến {last} theo từng hàng, chỗ trống ở cuối.',
    goalWithPicture: 'Trượt các ô vào chỗ trống cho đến khi ảnh hoàn chỉnh, chỗ trống ở góc dưới bên phải.',
    method: 'Giải từng hàng',
    methodRow:
      'Xếp hàng trên cùng từ trái sang, chừa lại hai ô cuối. Đưa chỗ trống đi vòng qua các ô đã xếp.',
    methodPair:
      'Đặt ô đầu trong hai ô đó vào góc, ô thứ hai ngay bên dưới. Trượt chúng sang trái rồi lên. Lặp lại từng hàng cho đến khi còn hai hàng.',
    methodColumns:
      'Giải hai hàng cuối theo từng cột, từ trái sang. Đặt ô của hàng dưới lên trên, ô của hàng trên ở bên phải nó. Trượt chúng xuống rồi sang trái.',
    methodLast: 'Xoay vòng ba ô cuối cho đến khi đúng chỗ.',
    tapGesture: 'Chạm hoặc kéo một ô thẳng hàng với chỗ trống. Các ô ở giữa sẽ trượt theo.',
    swipeGesture: 'Vuốt ở bất kỳ đâu trên bảng để trượt một ô theo hướng đó.',
    slideKeys: 'Trượt một ô theo hướng đó',
    chooseKeys: 'Chọn ô',
    pushKey: 'Trượt ô đã chọn',
    shuffleKey: 'Xáo trộn ngay, không hỏi',
    tourStart: 'Tập chơi bảng 3×3',
    tourTitle: 'Tập chơi 3×3',
    tourFirst:
      'Xếp các ô theo thứ tự, hàng trên cùng trước. Chạm vào một ô để trượt nó vào chỗ trống. {move}',
    tourPair: 'Hai ô cuối của một hàng vào cùng nhau, đi qua góc. {move}',
    tourAround: 'Giữ nguyên hàng trên cùng và đưa chỗ trống vòng xuống dưới ô 7. {move}',
    tourRun: 'Một lần chạm sẽ trượt mọi ô từ đó đến chỗ trống. {move}',
    tourColumn: 'Hai hàng cuối xếp theo từng cột, nên 4 và 7 vào cùng nhau. {move}',
    tourLast: 'Ba ô cuối xoay vòng cho đến khi đúng chỗ. {move}',
    tourWrong: 'Chưa đến lượt ô đó. {move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
