// `SudokuWidget` imports the view directly, and a host's bundler warns of a file that is imported both ways.
export { default } from './view.js'
