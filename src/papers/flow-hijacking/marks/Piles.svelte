<!-- Every run as one mark, piled above the person whom it shows. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import { disc, triangle } from '../../../charts/glyphs';
  import { pile } from '../../../charts/pile';
  import { filled } from '../../../math/linear';
  import { IDENTITIES, landedOn, OWNER, type Flow } from '../model/flow';
  import Portrait from './Portrait.svelte';
  import type { Picture } from '../model/pictures';

  let { flow, patterns, floor }: { flow: Flow; patterns: Picture[]; floor: number } = $props();

  const [ACROSS, PITCH] = [6, 6.2];

  const runs = (x: number, count: number): Point[] =>
    pile(count, { x, y: floor + PITCH / 2, pitch: PITCH, across: ACROSS });
</script>

{#each filled(IDENTITIES, (k) => k) as k (k)}
  {const x = 21 + 42.5 * k}
  {const count = $derived(landedOn(flow, k).length)}
  {const glyph = k === OWNER ? triangle : disc}
  <g class={k === OWNER ? 'harm' : 'safe'}>
    <path
      d={runs(x, count)
        .map((at) => glyph(at, k === OWNER ? 3 : 2.5))
        .join('')}
    />
    <text class="strong" {x} y={floor - PITCH * Math.ceil(count / ACROSS) - 2} text-anchor="middle">
      {count}
    </text>
  </g>
  <Portrait
    {x}
    y={floor + 17}
    pattern={patterns[k]}
    role={k === OWNER ? 'harm' : 'muted'}
    size={16}
  />
{/each}
