export default {
  open: 'Open a puzzle',
  share: 'Copy or share',
  print: 'Print',
  copyLink: 'Copy a link to this puzzle',
}
