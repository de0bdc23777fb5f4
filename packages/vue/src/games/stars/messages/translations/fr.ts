import type { TranslationOf } from '../../../../kit.js'
import type { useStarsName } from '../names.js'
import type { useStarsText } from '../text.js'

export const names = { name: 'Étoiles' } satisfies TranslationOf<typeof useStarsName>

export const text = {
  goal: 'Une étoile par ligne, colonne et région, sans contact.',
  keysHelp:
    'Les flèches changent de case. Entrée met une croix, puis une étoile. S place directement une étoile.',
  empty: 'vide',
  cross: 'barrée',
  star: 'étoile',
  inRegion: '{content}, région {region}',
  region: 'la région {list}',
  regions: 'les régions {list}',
  marked: '{cell}\u00a0: {mark}.',
  crossedOut: { one: '{count} case barrée.', other: '{count} cases barrées.' },
  cleared: { one: '{count} case effacée.', other: '{count} cases effacées.' },
  autoCross: 'Croix automatiques',

  touchBroken: 'Les étoiles ne se touchent pas, même par un coin.',
  rowBroken: 'Une ligne n’a qu’une étoile.',
  columnBroken: 'Une colonne n’a qu’une étoile.',
  regionBroken: 'Une région n’a qu’une étoile.',
  noRoom: 'Les cases hachurées sont toutes barrées, mais il faut une étoile dans l’une d’elles.',

  look: 'Regardez {units}.',
  single: 'Dans {units}, il ne reste qu’une case pour l’étoile\u00a0: {cell}.',
  confined: 'Dans {units}, l’étoile est forcément dans {within}\u00a0: aucune ailleurs dans {within}.',
  set: 'Dans {units}, les étoiles sont forcément dans {within}\u00a0: pas d’autre étoile dans celles-ci.',
  blocks: 'Une étoile sur une croix marquée laisserait {units} sans place pour la sienne.',

  ruleOne: 'Placez une étoile dans chaque ligne, chaque colonne et chaque région.',
  ruleTouch: 'Les étoiles ne se touchent jamais, même par un coin.',
  ruleCross: 'Barrez les cases qui ne peuvent pas avoir d’étoile. Les croix ne sont que vos notes.',
  ruleConfined: 'Si une région tient dans une seule ligne, le reste de cette ligne n’a pas d’étoile.',
  tapGesture: 'Touchez une fois pour une croix, deux pour une étoile, trois pour effacer.',
  dragGesture: 'Faites glisser pour barrer plusieurs cases. Partez d’une croix pour les effacer.',
  rightGesture: 'Un clic droit place directement une étoile.',
  moveKeys: 'Changer de case',
  cycleKey: 'Croix, étoile, effacer',
  starKey: 'Placer ou retirer une étoile',
  crossKey: 'Placer ou retirer une croix',
  clearKey: 'Effacer la case',

  tourFirst: 'Il faut une étoile par région, et celle-ci n’a qu’une case. Touchez-la deux fois.',
  tourCross: 'Pas d’autre étoile sur sa ligne. Faites glisser sur ces cases pour les barrer.',
  tourTouch: 'Les étoiles ne se touchent pas\u00a0: il reste une case sur cette ligne. Placez-y une étoile.',
  tourColumn: 'Chaque colonne aussi n’a qu’une étoile. Là encore, il ne reste qu’une case sur cette ligne.',
  tourLast: 'Il reste une ligne et une colonne. Placez la dernière étoile.',
} satisfies TranslationOf<typeof useStarsText>
