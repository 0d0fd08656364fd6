<!-- A brick wall with its face at x = 0. It blocks movement to the right, or with `side` −1 to the left. -->
<script lang="ts">
  import { range } from 'd3-array';

  let { height = 30, side = 1, fill }: { height?: number; side?: number; fill?: string } = $props();

  const [THICK, COURSE] = [11, 6];
  const mortar = $derived(
    range(Math.round(height / COURSE))
      .map((row) => `M0,${row * COURSE}h${THICK}m${row % 2 ? -3.5 : -7.5},0v${COURSE}`)
      .join(''),
  );
</script>

<g class="ink" transform="scale({side},1)translate(0,{-height / 2})">
  <rect width={THICK} {height} {fill} rx="1" />
  <path fill="none" stroke="var(--page)" stroke-width="0.8" d={mortar} />
</g>
