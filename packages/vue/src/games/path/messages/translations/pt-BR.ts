import type { TranslationOf } from '../../../../kit.js'
import type { usePathName } from '../names.js'
import type { usePathText } from '../text.js'

export const names = { name: 'Caminho' } satisfies TranslationOf<typeof usePathName>

export const text = {
  goal: 'Ligue de 1 a {last} em ordem e preencha todas as células.',
  keysHelp: 'As setas traçam o caminho, e voltar o apaga. Shift com uma seta explora o tabuleiro.',
  empty: 'vazia',
  number: 'número {number}',
  onLine: 'passo {step} do caminho',
  lineEnd: 'ponta do caminho, passo {step}',
  walls: 'parede: {sides}',
  noted: 'o caminho vai passar: {sides}',
  notedOff: 'o caminho não vai passar: {sides}',
  up: 'para cima',
  down: 'para baixo',
  left: 'para a esquerda',
  right: 'para a direita',
  drawn: 'O caminho termina na {cell}. Células restantes: {count}.',
  blocked: 'O caminho não pode ir ali.',

  orderBroken: 'O caminho deve chegar ao {due} antes do {number}.',
  endBroken: 'O caminho deve preencher todas as células antes de terminar no {number}.',

  lookAtEnd: 'Repare na ponta do seu caminho, na {cell}.',
  look: 'Repare na {cell}.',
  onlyWay: 'Daqui, o caminho só pode seguir {side}.',
  twoWays: 'A célula marcada só tem dois lados livres, então o caminho deve entrar nela já: {side}.',
  followNote: 'Uma dica anterior mostrou que o caminho segue {side}.',
  certain: 'O caminho deve usar estes trechos. Cada um serve a uma célula sem lados livres de sobra.',
  supposeOn: 'Suponha que o caminho fosse {side} a partir da {cell}.',
  supposeOff: 'Suponha que o caminho não fosse {side} a partir da {cell}.',
  deadEnd: 'Então a célula na {cell} viraria um beco sem saída.',
  branch: 'Então ele se bifurcaria na {cell}.',
  loop: 'Então ele fecharia um ciclo na {cell}.',
  order: 'Então ele ligaria números fora de ordem na {cell}.',
  early: 'Então ele se completaria na {cell}, deixando células de fora.',
  advanced: 'O caminho avança.',
  notedIt: 'Isso ficou anotado no tabuleiro.',

  ruleOrder: 'Trace um só caminho do 1 ao último número, passando pelos outros em ordem.',
  ruleFill: 'O caminho preenche todas as células e nunca se cruza.',
  ruleWalls: 'Ele não pode atravessar paredes.',
  ruleCorner:
    'Uma célula com só dois lados livres, como um canto, usa os dois, a menos que seja o início ou o fim.',
  dragGesture: 'Arraste a partir da ponta do caminho para traçar. Volte por ele para apagar.',
  cutGesture: 'Toque no caminho para cortá-lo ali.',
  tapGesture: 'Toque em uma célula alinhada com a ponta para traçar até ela.',
  drawKeys: 'Traçar ou voltar',
  moveKeys: 'Mover sem traçar',
  cutKey: 'Cortar o caminho ali ou traçar até ali',
  rubKey: 'Apagar uma célula',

  tourFirst: 'Arraste do 1 ao 2 seguindo os pontos, ou use as setas.',
  tourFill: 'O caminho deve preencher todas as células, então dê a volta maior até o 3.',
  tourWall: 'Uma parede bloqueia a passagem. Contorne-a e termine no 4.',
} satisfies TranslationOf<typeof usePathText>
