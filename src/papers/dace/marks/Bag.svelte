<!-- A string bag of balls, 64 units tall, standing on x,y. -->
<script lang="ts">
  import Balls from './Balls.svelte';
  import { PAINT } from './pitch';

  let { x, y, scale = 1 }: { x: number; y: number; scale?: number } = $props();

  const SACK = 'M-6,-54C-14,-42-31,-36-31,-16q0,16 16,16h30q16,0 16,-16C31,-36 14,-42 6,-54z';
  const BALLS = [
    [-18, -12],
    [0, -10],
    [18, -12],
    [-10, -27],
    [9, -27],
    [0, -41],
  ].map(([x, y]) => ({ x, y, r: 8.5 }));
</script>

<g transform="translate({x},{y})scale({scale})">
  <path fill="#0067a5" d="{SACK}M-6,-54l-5,-9q11,4 22,0l-5,9z" />
  <Balls balls={BALLS} pooled />
  <g fill="none" stroke={PAINT.method} stroke-linejoin="round">
    <path d="M-3,-54Q-20,-25-15,0M3,-54Q20,-25 15,0M0,-54V0M-22,-36q22,9 44,0M-31,-19q31,11 62,0" />
    <path stroke-width="2.5" d="{SACK}M-6,-54l-5,-9q11,4 22,0l-5,9q14,-3 17,6" />
  </g>
</g>
