// Other cards import this table directly, and a host's bundler warns of a file that is imported both ways.
export { useErrorText } from './error-text.js'
