/** Whether two values of plain data, which may be arrays or objects of more, have the same content. */
export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return false
  const keys = Object.keys(one)
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => key in other && isSameData(Reflect.get(one, key), Reflect.get(other, key)))
  )
}
