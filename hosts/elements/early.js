// Runs before the module that defines the elements.
document.querySelector('sliding-puzzle-widget').size = { rows: 2, cols: 3 }
