export { antDesignPreset } from './ant-design.js'
export { naivePreset } from './naive.js'
export { vbenPreset } from './vben.js'
