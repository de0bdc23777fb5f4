import type { AnyGame } from '../game/useGame.js'
import type { Language } from '../i18n/language.js'

export type Downloads = ReturnType<typeof downloadsFor>

/** Fetches code with its styles and text. What a `load` has given once is used at once from then on. */
export function downloadsFor(game: AnyGame, language: Language) {
  const modules = new WeakMap<object, unknown>()
  const moduleOf = <Module>(load: () => Promise<Module>) => modules.get(load) as Module | undefined

  async function fetchModule<Module>(load: () => Promise<Module>): Promise<Module> {
    const module = moduleOf(load) ?? (await language.loadModule(load))
    modules.set(load, module)
    return module
  }

  /** A failure is shown in the card, with a retry. By default it is work for the present position, which a move calls off. */
  async function download<Module>(
    load: () => Promise<Module>,
    use: (module: Module) => unknown,
    job = game.positionJob,
  ): Promise<void> {
    let used
    await job.run(
      () => moduleOf(load) ?? fetchModule(load),
      (module) => (used = use(module)),
      (error) => game.report(error, () => download(load, use, job)),
    )
    await used
  }

  return { download, fetchModule, moduleOf }
}
