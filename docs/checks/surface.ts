// Reads the public surface from the built packages, as a user's editor would.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'

const PACKAGES = fileURLToPath(new URL('../../packages', import.meta.url))

/** Every entry with types, by its import path. `internal` is no promise. */
const entries = readdirSync(PACKAGES).flatMap((folder) => {
  const { name, exports } = JSON.parse(readFileSync(join(PACKAGES, folder, 'package.json'), 'utf8'))
  return Object.entries<{ types?: string }>(exports).flatMap(([path, { types }]) =>
    types && !path.startsWith('./internal')
      ? [{ entry: name + path.slice(1), file: join(PACKAGES, folder, types) }]
      : [],
  )
})

const program = ts.createProgram(
  entries.map(({ file }) => file),
  {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  },
)
const checker = program.getTypeChecker()

const isOurs = (symbol?: ts.Symbol) =>
  !!symbol?.declarations?.some((node) => !node.getSourceFile().fileName.includes('/node_modules/'))
const isPublic = (symbol: ts.Symbol) => symbol.getJsDocTags().every(({ name }) => name !== 'private')
/** A mapped type's properties may have no declaration, and then go by their type's. */
const ownProperties = (type: ts.Type) =>
  checker
    .getPropertiesOfType(type)
    .filter((property) => isOurs(property.declarations ? property : type.symbol))
    .filter(isPublic)

function resolved(symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
}

const exported = entries.flatMap(({ entry, file }) => {
  const source = program.getSourceFile(file)
  const module = source && checker.getSymbolAtLocation(source)
  if (!source) throw new Error(`${file} is missing. Run pnpm build first.`)
  return (module ? checker.getExportsOfModule(module) : []).map((symbol) => {
    const target = resolved(symbol)
    const isValue = !!(target.flags & ts.SymbolFlags.Value) && !(target.flags & ts.SymbolFlags.Class)
    const type = isValue ? checker.getTypeOfSymbol(target) : checker.getDeclaredTypeOfSymbol(target)
    return { entry, name: symbol.name, target, type, isValue }
  })
})
const publicNames = new Map(
  exported.flatMap(({ target, name, isValue }) => (isValue ? [] : [[target, name]])),
)

function member(symbol: ts.Symbol, open: ts.Type[]): string {
  const node = symbol.valueDeclaration
  const isOptional =
    node && ts.isParameter(node) ? checker.isOptionalParameter(node) : symbol.flags & ts.SymbolFlags.Optional
  const text = describe(checker.getTypeOfSymbol(symbol), open)
  return isOptional ? `${symbol.name}?: ${text.replace(/ \| undefined$/, '')}` : `${symbol.name}: ${text}`
}

function signature(call: ts.Signature, open: ts.Type[]): string {
  const parameters = call.parameters.map((parameter) => member(parameter, open))
  return `(${parameters.join(', ')}) => ${describe(call.getReturnType(), open)}`
}

/** A type's whole shape. Exported types go by name, and private ones are spelled out, since they are a promise too. */
function describe(type: ts.Type, open: ts.Type[] = [], isDefinition = false): string {
  const symbol = type.aliasSymbol ?? type.symbol
  const inner = (part: ts.Type) => describe(part, [...open, type])
  const isReference =
    type.flags & ts.TypeFlags.Object && (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference
  const typeArguments =
    type.aliasTypeArguments ?? (isReference ? checker.getTypeArguments(type as ts.TypeReference) : [])
  const named = (name: string) =>
    typeArguments.length ? `${name}<${typeArguments.map(inner).join(', ')}>` : name

  if (open.includes(type)) return symbol?.name ?? '…'
  if (!isDefinition && publicNames.has(symbol)) return named(publicNames.get(symbol) as string)
  if (type.isUnion()) {
    const grouped = (part: ts.Type) =>
      part.getCallSignatures().length && type.types.length > 2 ? `(${inner(part)})` : inner(part)
    const parts = [...new Set(type.types.map(grouped))].sort(
      (a, b) => +(a === 'undefined') - +(b === 'undefined') || (a < b ? -1 : 1),
    )
    return parts.join(' | ').replace('false | true', 'boolean')
  }
  if (!(type.flags & ts.TypeFlags.StructuredType)) return checker.typeToString(type)
  const properties = ownProperties(type)
  const calls = type.getCallSignatures().map((call) => signature(call, [...open, type]))
  const isForeign = symbol && !isOurs(symbol) && !symbol.name.startsWith('__')
  if (checker.isTupleType(type)) return `[${typeArguments.map(inner).join(', ')}]`
  if (isForeign && !properties.length && !(isDefinition && calls.length)) return named(symbol.name)
  if (calls.length === 1 && !properties.length) return calls[0]
  const indexes = checker.getIndexInfosOfType(type).map((index) => `[key]: ${inner(index.type)}`)
  return `{ ${[...calls, ...indexes, ...properties.map((property) => member(property, [...open, type])).sort()].join('; ')} }`
}

function partsOfComponent(type: ts.Type) {
  const instances = type.getConstructSignatures().map((construct) => construct.getReturnType())
  const under = (key: string) =>
    instances.flatMap((instance) => {
      const holder = instance.getProperty(key)
      return holder ? checker.getPropertiesOfType(checker.getTypeOfSymbol(holder)) : []
    })
  if (under('$props').length === 0) return undefined
  const isListener = ({ name }: ts.Symbol) => /^on(?!Vnode)[A-Z]/.test(name)
  const props = under('$props').filter((prop) => isOurs(prop) && !isListener(prop))
  const events = under('$props').filter(isListener)
  const attributes = new Set([...props, ...events].map(({ name }) => name))
  const methods = instances
    .flatMap(ownProperties)
    .filter(({ name }) => name[0] !== '$' && !attributes.has(name))
  return { props, events, slots: under('$slots'), methods }
}

/** One line for each member, so that a change reads well in a diff. */
function linesOf(type: ts.Type): string[] {
  const members =
    type.flags & ts.TypeFlags.Object && !type.getCallSignatures().length ? ownProperties(type) : []
  return members.length ? members.map((symbol) => member(symbol, [type])).sort() : [describe(type, [], true)]
}

export const surface = exported.map(({ entry, name, type, isValue }) => {
  const component = isValue ? partsOfComponent(type) : undefined
  const lines = component
    ? Object.entries(component).flatMap(([kind, symbols]) =>
        symbols.map((symbol) => `${kind} ${member(symbol, [])}`).sort(),
      )
    : linesOf(type)
  return { entry, name, isValue, component, lines }
})
