<script setup lang="ts">
import { Image, ImageOff } from 'lucide'
import FileChooser from '../../../../controls/FileChooser.vue'
import MenuItem from '../../../../controls/MenuItem.vue'
import { useSlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingPanelsText } from '../../messages/panels.js'
import { choosePicture } from './choose-picture.js'
import { useOwnPicture } from './useOwnPicture.js'

const MAX_PICTURE_MB = 20

const t = useSlidingPanelsText()
const card = useSlidingCard()
const { close, say } = card
const { isChosen } = card.stateOf(useOwnPicture)

/** Without a file, it goes back to the host's picture. */
function choose(file?: File): void {
  close()
  if (file && file.size > MAX_PICTURE_MB * 2 ** 20)
    say(() => t('pictureTooLarge', { limit: MAX_PICTURE_MB }), 'error')
  else void choosePicture(card, file)
}
</script>

<template>
  <FileChooser v-slot="{ browse }" accept="image/*" @choose="choose">
    <MenuItem action="picture" :icon="Image" :label="t('choosePicture')" @click="browse" />
  </FileChooser>
  <MenuItem
    v-if="isChosen"
    action="remove-picture"
    :icon="ImageOff"
    :label="t('removePicture')"
    @click="choose()"
  />
</template>
