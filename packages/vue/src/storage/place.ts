import { fingerprint } from '@puzzle-widgets/core/internal/saves'
import { isVNode, type ComponentInternalInstance, type VNode } from 'vue'

/** The way from a vnode down to a component: at each step a key or an id, or else the position. */
function pathTo(target: ComponentInternalInstance, node: VNode, position = 0): unknown[] | undefined {
  const step = String(node.key ?? node.props?.id ?? position)
  if (node.component === target) return [step]
  const children = node.suspense ? [node.suspense.pendingBranch, node.suspense.activeBranch] : node.children
  for (const [index, child] of Array.isArray(children) ? children.entries() : []) {
    const rest = isVNode(child) && pathTo(target, child, node.suspense ? 0 : index)
    if (rest) return [step, ...rest]
  }
  return undefined
}

/** An app's root, which a custom element is, has only its element to go by. */
function pathOfElement(node?: Node | null): unknown[] {
  if (node instanceof ShadowRoot) return pathOfElement(node.host)
  if (!node?.parentNode) return []
  const { id } = node as Element
  return id
    ? [id]
    : [...pathOfElement(node.parentNode), [...node.parentNode.childNodes].indexOf(node as ChildNode)]
}

/** Where a mounted component stands in the host's templates. That stays the same in whatever order cards mount. */
export function placeOf(component: ComponentInternalInstance | null): string {
  const path = []
  for (let child = component; child; child = child.parent) {
    path.push(child.parent ? pathTo(child, child.parent.subTree) : pathOfElement(child.vnode.el?.parentNode))
  }
  return fingerprint(JSON.stringify(path))
}
