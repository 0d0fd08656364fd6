<!-- A real model in the cook's hat. Its head is at 0,0. -->
<script lang="ts">
  import Robot, { type Mood } from '../../../charts/marks/Robot.svelte';

  let { size, mood }: { size: number; mood: Mood } = $props();
</script>

<Robot {size} {mood}>
  <path
    fill="#fffefa"
    d="M-27,-30v-20c-24,-4 -20,-36 5,-31c7,-18 37,-18 44,0c25,-5 29,27 5,31v20q-27,-5 -54,0z"
  />
  <path fill="none" stroke="#b9c3cd" d="M-13,-43v-15M0,-44v-19M13,-43v-15" />
</Robot>
