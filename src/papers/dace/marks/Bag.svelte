<!-- A string bag of balls, 64 units tall, standing on 0,0. -->
<script lang="ts">
  import Ball from './Ball.svelte';

  const SACK = 'M-6,-54C-14,-42-31,-36-31,-16q0,16 16,16h30q16,0 16,-16C31,-36 14,-42 6,-54z';
  const BALLS = [
    [-18, -12],
    [0, -10],
    [18, -12],
    [-10, -27],
    [9, -27],
    [0, -41],
  ];
</script>

<g class="method">
  <path class="blank" d={SACK} />
  {#each BALLS as [x, y], i (i)}<Ball {x} {y} r={8.5} />{/each}
  <path fill-opacity="0.22" d={SACK} />
  <path
    class="thin"
    stroke-width="0.9"
    d="M-3,-54Q-20,-25-15,0M3,-54Q20,-25 15,0M0,-54V0M-22,-36q22,9 44,0M-31,-19q31,11 62,0"
  />
  <path class="line" d="{SACK}M-6,-54l-5,-9q11,4 22,0l-5,9q14,-3 17,6" />
</g>
