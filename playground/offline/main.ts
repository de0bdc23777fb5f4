import '@puzzle-widgets/vue/elements'

// The page's own two lines are English, but the games speak the reader's language.
for (const game of document.querySelectorAll('main > *')) game.setAttribute('locale', navigator.language)
