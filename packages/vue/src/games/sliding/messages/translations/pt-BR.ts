import type { Translation } from '../../../../i18n/catalogue.js'
import type { slidingBoardMessages } from '../board.js'
import type { slidingNamesMessages } from '../names.js'
import type { slidingPanelsMessages } from '../panels.js'

export const names = {
  sliding: {
    name: 'Puzzle deslizante',
  },
} satisfies Translation<typeof slidingNamesMessages>

export const board = {
  sliding: {
    intro: 'Deslize as peças até ordená-las.',
    keysSlide: 'As setas deslizam uma peça para o espaço vazio. Com Shift, percorrem o tabuleiro.',
    keysFocus: 'As setas escolhem uma peça, e Enter a desliza.',
    shuffle: 'Misturar',
    moveCount: { one: '{count} jogada', other: '{count} jogadas' },
    runCount: { one: '{count} série', other: '{count} séries' },
    U: 'para cima',
    D: 'para baixo',
    L: 'para a esquerda',
    R: 'para a direita',
    moved: '{tile} {direction}',
    blocked: 'O {tile} não está alinhado com o espaço vazio.',
    nothingToMove: 'Nenhuma peça pode ir {direction}.',
    home: '{tile}, no lugar',
    preview: 'Ver a imagem',
    solve: 'Resolver',
    custom: 'Digitar um tabuleiro',
  },
} satisfies Translation<typeof slidingBoardMessages>

export const panels = {
  sliding: {
    pictureFailed: 'A imagem não carregou, então as peças mostram números.',
    moves: 'Jogadas',
    runs: 'Séries',
    pace: 'Jogadas/s',
    shortest: 'Mínimo',
    bestKnown: 'Melhor conhecida',
    customBoard: 'Peças, linha por linha',
    customMoves: 'Jogadas para ver (opcional)',
    start: 'Começar',
    ruleOdd:
      'Uma inversão é uma peça maior antes de uma menor. Com largura ímpar, o total delas deve ser par.',
    ruleEven:
      'Uma inversão é uma peça maior antes de uma menor. Com largura par, o total delas mais as linhas abaixo do espaço vazio ({rows}) deve ser par.',
    swap: 'Trocar {a} e {b}',
    copyMoves: 'Copiar as jogadas',
    choosePicture: 'Escolher imagem',
    removePicture: 'Remover a imagem',
    pictureTooLarge: 'A imagem pode ter até {limit} MB.',
    numbers: 'Números na imagem',
    hover: 'Mover ao passar o mouse',
    layers: 'Colorir por camada',
    markHome: 'Marcar peças no lugar',
    hint: 'Mova o {tile} {direction}.',
    pictureRefused: 'Não foi possível abrir este arquivo como imagem.',
    watchShortest: 'Ver a solução mais curta',
    watchBestKnown: 'Ver a melhor solução conhecida',
    goal: 'Deslize as peças para o espaço vazio até ordená-las de 1 a {last}, linha por linha, com o espaço no fim.',
    goalWithPicture:
      'Deslize as peças para o espaço vazio até completar a imagem, com o espaço no canto inferior direito.',
    method: 'Resolva linha por linha',
    methodRow:
      'Monte a linha de cima a partir da esquerda, menos as duas últimas peças. Contorne com o espaço vazio as peças já prontas.',
    methodPair:
      'Ponha a primeira dessas duas no canto e a segunda abaixo dela. Deslize-as para a esquerda e para cima. Repita, linha por linha, até restarem duas linhas.',
    methodColumns:
      'Resolva as duas últimas linhas coluna por coluna, a partir da esquerda. Ponha em cima a peça de baixo, com a de cima à direita dela. Deslize-as para baixo e para a esquerda.',
    methodLast: 'Gire as três últimas peças até se encaixarem.',
    tapGesture: 'Toque ou arraste qualquer peça alinhada com o espaço vazio. As do meio vão junto.',
    swipeGesture: 'Passe o dedo pelo tabuleiro para mover uma peça nessa direção.',
    slideKeys: 'Deslizar uma peça nessa direção',
    chooseKeys: 'Escolher uma peça',
    pushKey: 'Deslizar a peça escolhida',
    shuffleKey: 'Misturar sem perguntar',
    tourStart: 'Fazer um 3×3 guiado',
    tourTitle: 'Um 3×3 guiado',
    tourFirst:
      'Ordene as peças, começando pela linha de cima. Toque em uma para deslizá-la ao espaço vazio. {move}',
    tourPair: 'As duas últimas peças de uma linha entram juntas, pelo canto. {move}',
    tourAround: 'Não mexa na linha de cima e leve o espaço vazio para baixo do 7. {move}',
    tourRun: 'Um toque desliza todas as peças até o espaço vazio. {move}',
    tourColumn: 'As duas últimas linhas vão coluna por coluna, então o 4 e o 7 entram juntos. {move}',
    tourLast: 'As três últimas giram até se encaixarem. {move}',
    tourWrong: 'Essa ainda não. {move}',
  },
} satisfies Translation<typeof slidingPanelsMessages>
