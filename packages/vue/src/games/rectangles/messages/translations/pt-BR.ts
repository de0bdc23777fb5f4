import type { TranslationOf } from '../../../../kit.js'
import type { useRectanglesName } from '../names.js'
import type { useRectanglesText } from '../text.js'

export const names = { name: 'Retângulos' } satisfies TranslationOf<typeof useRectanglesName>

export const text = {
  goal: 'Cubra o tabuleiro com retângulos, um por pista.',
  keysHelp: 'As setas movem. Enter fixa um canto e depois o oposto. Sobre um retângulo, Enter o remove.',
  empty: 'vazia',
  clue: 'pista: {area}, {shape}',
  area: { one: '{count} célula', other: '{count} células' },
  anyArea: 'qualquer área',
  square: 'quadrado',
  wide: 'largo',
  tall: 'alto',
  anyShape: 'qualquer forma',
  inBox: 'em um retângulo de {width} de largura e {height} de altura',
  noted: 'pertence à pista na {cell}',
  cornerSet: 'Um canto está fixado. Agora escolha o oposto.',
  spanning: '{width} de largura, {height} de altura: {area}.',
  drawn: 'Retângulo traçado: {width} de largura e {height} de altura.',
  removed: 'Retângulo removido.',
  cancelled: 'Cancelado.',

  noClueBroken: 'Um retângulo precisa de uma pista.',
  cluesBroken: 'Um retângulo tem só uma pista.',
  areaBroken: 'A pista pede {wanted}, e este retângulo tem {area}.',
  shapeBroken: 'Este retângulo não tem a forma da sua pista.',

  lookAtClue: 'Repare na pista da {cell}.',
  lookAtCell: 'Qual pista pode alcançar a {cell}?',
  oneFit: 'Só resta um retângulo possível para esta pista.',
  sharedCells: 'Em qualquer posição, o retângulo dela cobre as células tracejadas.',
  oneOwner: 'Só a pista na {cell} pode alcançar essa célula.',
  strandsCell: 'Com o retângulo sombreado, nenhuma pista alcançaria a {cell}.',
  strandsClue: 'Com o retângulo sombreado, a pista na {cell} ficaria sem espaço.',
  settled: '{reason} Assim, só resta uma opção.',
  notedIt: 'Isso ficou anotado no tabuleiro.',

  ruleCover: 'Cubra o tabuleiro com retângulos que não se sobreponham. Cada um tem uma pista.',
  ruleArea: 'Um número diz quantas células tem o seu retângulo.',
  ruleShape: 'Um contorno diz se ele é quadrado, largo ou alto.',
  ruleHidden: 'Um ponto de interrogação permite qualquer área.',
  dragGesture: 'Arraste de um canto ao outro, ou toque nos dois cantos.',
  tapGesture: 'Toque em um retângulo para removê-lo, ou trace outro por cima.',
  moveKeys: 'Ir para outra célula',
  cornerKey: 'Fixar um canto e depois o oposto',
  removeKey: 'Remover o retângulo',

  tourArea: 'Esta pista pede um retângulo de 4 células. Arraste de um canto ao outro.',
  tourShape: 'Este contorno pede um retângulo largo, de 6 células.',
  tourHidden: 'Este é alto, e o ponto de interrogação permite qualquer área.',
  tourLast: 'Resta uma pista. Cubra o que falta.',
} satisfies TranslationOf<typeof useRectanglesText>
