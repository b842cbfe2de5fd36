<script setup>
import 'grid-arcade/elements/snake';
import { ref } from 'vue';

const level = 'oo@*..\n......\n......\n......';
const score = ref();
const isOpen = ref(true);
</script>

<template>
  <button @click="isOpen = !isOpen">Toggle</button>
  <arcade-snake
    v-if="isOpen"
    seed="1"
    theme="neon"
    tick-ms="60"
    points="5"
    sound
    :level="level"
    :labels="{ play: 'Go' }"
    @gameover="score = $event.detail.scores[0]"
  >
    <p slot="over">You scored {{ score }}</p>
  </arcade-snake>
</template>
