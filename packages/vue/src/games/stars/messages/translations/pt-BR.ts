import type { TranslationOf } from '../../../../kit.js'
import type { useStarsName } from '../names.js'
import type { useStarsText } from '../text.js'

export const names = { name: 'Estrelas' } satisfies TranslationOf<typeof useStarsName>

export const text = {
  goal: 'Uma estrela por linha, coluna e região, sem se tocarem.',
  keysHelp: 'As setas movem. Enter põe um X e depois uma estrela. S põe a estrela direto.',
  empty: 'vazia',
  cross: 'riscada',
  star: 'estrela',
  inRegion: '{content}, região {region}',
  region: 'na região {list}',
  regions: 'nas regiões {list}',
  marked: '{cell}: {mark}.',
  crossedOut: { one: '{count} célula riscada.', other: '{count} células riscadas.' },
  cleared: { one: '{count} célula apagada.', other: '{count} células apagadas.' },
  autoCross: 'X automático',

  touchBroken: 'As estrelas não podem se tocar, nem na diagonal.',
  rowBroken: 'Cada linha tem só uma estrela.',
  columnBroken: 'Cada coluna tem só uma estrela.',
  regionBroken: 'Cada região tem só uma estrela.',
  noRoom: 'Todas as células listradas têm um X, mas uma precisa de estrela.',

  look: 'Repare {units}.',
  single: 'Só resta uma célula para a estrela {units}: {cell}.',
  confined: 'A estrela {units} tem de ficar {within}, então não cabe outra {within}.',
  set: 'As estrelas {units} têm de ficar {within}, onde não cabem outras.',
  blocks: 'Uma estrela em um X marcado não deixaria lugar para a estrela {units}.',

  ruleOne: 'Ponha uma estrela em cada linha, cada coluna e cada região.',
  ruleTouch: 'As estrelas nunca se tocam, nem na diagonal.',
  ruleCross: 'Risque com um X as células que não podem ter estrela. O X é só uma nota sua.',
  ruleConfined: 'Se uma região fica toda em uma linha, o resto dessa linha não tem estrela.',
  tapGesture: 'Toque para pôr um X, de novo para uma estrela e mais uma vez para apagar.',
  dragGesture: 'Arraste para riscar várias células. Comece em um X para apagá-las.',
  rightGesture: 'Clique com o botão direito para pôr uma estrela direto.',
  moveKeys: 'Ir para outra célula',
  cycleKey: 'X, estrela, apagar',
  starKey: 'Pôr ou tirar uma estrela',
  crossKey: 'Pôr ou tirar um X',
  clearKey: 'Apagar a célula',

  tourFirst: 'Cada região precisa de uma estrela, e esta só tem uma célula. Toque nela duas vezes.',
  tourCross: 'Não cabe outra estrela nessa linha. Arraste sobre estas células para riscá-las.',
  tourTouch: 'As estrelas não se tocam, então só resta uma célula nesta linha. Ponha uma estrela nela.',
  tourColumn: 'Cada coluna também tem só uma estrela. De novo, só resta uma célula nesta linha.',
  tourLast: 'Restam uma linha e uma coluna. Ponha a última estrela.',
} satisfies TranslationOf<typeof useStarsText>
