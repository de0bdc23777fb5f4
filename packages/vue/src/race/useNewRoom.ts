import { parseRaceSettings, type RaceSettings } from '@puzzle-widgets/core/internal/race'
import { computed, shallowRef, watch } from 'vue'
import type { AppChoices } from '../game/app-choices.js'
import { contentKey, numeric } from '../game/options.js'
import { GAMES } from '../games/index.js'
import type { LoadedGames } from './loaded-games.js'
import type { RaceProps } from './options.js'
import { choicesWith, racedChoices } from './raced-choices.js'
import { useDownload } from './useDownload.js'
import type { Race } from './useRace.js'

export type NewRoom = ReturnType<typeof useNewRoom>

function hostSettings({ game, size, difficulty, variant }: RaceProps): RaceSettings {
  return { game: game ?? GAMES[0].name, size: numeric(size) as RaceProps['size'], difficulty, variant }
}

/** Only the game knows its settings, so wrong props are found once it has been downloaded. */
export function checkHostSettings(props: RaceProps, games: LoadedGames, appChoices?: AppChoices): void {
  const settings = hostSettings(props)
  const game = games.named(settings.game)
  if (game) parseRaceSettings(game.view.game, settings)
  for (const loaded of games.names().flatMap((name) => games.named(name) ?? []))
    racedChoices(loaded, appChoices)
}

/** What a new room plays: the player's pick, or else the host's props, or else what is usual in the game. */
export function useNewRoom(race: Race, props: RaceProps, isPickerNeeded: () => boolean) {
  const { games, offered, blocker, room, options } = race
  const picked = shallowRef<RaceSettings>()
  const hostKey = computed(() => contentKey([hostSettings(props), options.value.appChoices]))
  watch(hostKey, () => (picked.value = undefined))

  const wanted = computed((): RaceSettings => {
    const host = hostSettings(props)
    return (
      [picked.value, host].find((choice) => choice && offered.value.includes(choice.game)) ?? {
        game: offered.value[0] ?? host.game,
      }
    )
  })

  const needsGameForSettings = computed(() => {
    const { game, ...given } = hostSettings(props)
    const hasProps = game === wanted.value.game && Object.values(given).some((value) => value != null)
    return !games.named(wanted.value.game) && (hasProps || options.value.appChoices != null)
  })

  const game = computed(() => (blocker.value ? undefined : games.named(wanted.value.game)))
  const choices = computed(() => {
    if (!game.value) return {}
    const raced = racedChoices(game.value, options.value.appChoices)
    const host = hostSettings(props)
    return host.game === wanted.value.game
      ? choicesWith(raced, parseRaceSettings(game.value.view.game, host, raced))
      : raced
  })

  // A player who returns to a room of another game has no use for this one.
  const isNeeded = () => !!props.game || needsGameForSettings.value || isPickerNeeded()
  const download = useDownload(
    games,
    () => (isNeeded() && !blocker.value && !room.view.value ? { game: wanted.value.game } : undefined),
    race.onError,
  )

  return {
    download,
    needsGameForSettings,
    /** Until the game has arrived, it is left to the server to fill in the usual values. */
    settings: computed(() =>
      game.value ? parseRaceSettings(game.value.view.game, wanted.value, choices.value) : wanted.value,
    ),
    choices,
    /** Changes when the settings do for any reason but the picker itself. */
    pickerKey: computed(() => `${wanted.value.game} ${hostKey.value}`),
    pick: (settings: RaceSettings) => void (picked.value = settings),
    pickGame(game: string): void {
      if (game !== wanted.value.game) picked.value = game === hostSettings(props).game ? undefined : { game }
    },
  }
}
