<script setup lang="ts">
import { Eye } from 'lucide'
import IconButton from '../../../../controls/IconButton.vue'
import { useSlidingCard } from '../../card/useSlidingCard.js'
import { useSlidingText } from '../../messages/board.js'

const t = useSlidingText()
const { picture } = useSlidingCard().game
</script>

<template>
  <IconButton
    action="preview"
    :icon="Eye"
    :label="t('preview')"
    :aria-pressed="!!picture.isPreviewing"
    @press="picture.isPreviewing = !picture.isPreviewing"
  />
</template>
