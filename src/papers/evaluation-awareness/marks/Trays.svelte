<!-- Pooling: every try goes into one of two trays, whatever its question. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import type { Point } from '../../../charts/geometry';
  import { typical, type Mix, type Try } from '../model/mix';
  import Clerk from './Clerk.svelte';
  import Cloud from './Cloud.svelte';
  import Papers from './Papers.svelte';
  import { PAINT } from './shapes';

  let { mixes }: { mixes: Mix[] } = $props();

  const heap = (mix: Mix): (Try & Point)[] =>
    typical(mix, 20).map((one, i) => ({
      ...one,
      x: 29.5 * ((i % 5) - 2),
      y: 237 - 33.5 * Math.floor(i / 5),
    }));
</script>

{#each mixes as mix, side (side)}
  <g transform="translate({87 + 166 * side},0)" text-anchor="middle">
    <text class={['strong', { method: !side }]} y="21" font-size="14">
      {side ? 'Without it' : 'With the remark'}
    </text>
    <g transform="translate(-38,72)scale(0.58)"><Clerk /></g>
    <circle class={['hollow', side ? 'faint' : 'method']} cx="-3" cy="75" r="3" />
    <g transform="translate(36,58)"><Cloud width={76} aware={!side} /></g>
    <g stroke={PAINT.outline} stroke-width="2.5" stroke-linejoin="round">
      <path d="M-78,286V121q0,-6 6,-6H72q6,0 6,6V286z" fill={side ? '#dfe4ea' : '#bfe0f5'} />
      <path d="M-80,254H80l-3,32H-77z" fill={side ? '#4b5a6b' : '#17639a'} />
    </g>
    <Papers papers={heap(mix)} />
    <text class="strong" y="276" font-size="16" style:fill={PAINT.paper}>
      {percent(1)(mix.safe)} safe
    </text>
  </g>
{/each}
