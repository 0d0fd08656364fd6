<!-- No pineapple, about 0,0. -->
<script lang="ts">
  import Food from './Food.svelte';
  import { PINEAPPLE } from './recipes';
</script>

<circle r="25" fill="#fffdf8" />
<Food layers={PINEAPPLE} />
<path
  fill="none"
  stroke="#d0301c"
  stroke-width="4"
  d="M0-25a25 25 0 1 1-.01 0zM-17.7-17.7l35.4 35.4"
/>
