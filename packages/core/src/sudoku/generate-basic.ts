export { generateSudoku as generateBasicSudoku } from './generate.js'
