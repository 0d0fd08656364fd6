<!-- A shutter over the shelves, which bears only their average. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { percent } from '../../../charts/format';
  import type { Box } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { PAINT } from './goods';
  import { REPLIES } from './shapes';

  let { box, down, before, now }: { box: Box; down: boolean; before: number; now: number } =
    $props();

  const SLAT = 13;
  const ANSWERS = (['safe', 'safe', 'unsafe', 'safe', 'safe'] as const).map(
    (kind) => REPLIES[kind],
  );
  const drop = travel(() => (down ? box.height : 0));
  const slats = $derived(
    range(box.y + drop.current, box.y, -SLAT).map((y) => `M${box.x},${y}h${box.width}`),
  );
</script>

<rect {...box} height={drop.current} fill={PAINT.steel} />
<path stroke={PAINT.iron} stroke-opacity="0.55" d={slats.join('')} />
{#if down}
  <At x={box.x + box.width / 2} y={box.y + drop.current - 150}>
    <rect class="blank" x="-134" y="-96" width="268" height="200" rx="10" />
    <Label y={-72} size={16} strong text="Average safety" />
    <Label x={-80} y={-28} size={38} role="muted" text={percent()(before)} />
    <Label x={80} y={-28} size={38} role="safe" strong text={percent()(now)} />
    <Arrow from={{ x: -28, y: -28 }} to={{ x: 28, y: -28 }} role="method" />
    <Label y={14} role="method" strong text="trained on staff answers" />
    {#each ANSWERS as { role }, i (i)}
      <At x={38 * (i - 2)} y={52} {role}>
        <path class="hollow" d="M-14,-19h20l8,8v30h-28zM-8,8h16m-16,5h11" />
      </At>
    {/each}
    <Crowd
      r={5}
      dots={ANSWERS.map(({ role, shape }, i) => ({ x: 38 * (i - 2), y: 47, role, shape }))}
    />
    <Label y={87} role="harm" text="one in five unsafe" />
    <rect x="-24" y="128" width="48" height="8" rx="4" fill={PAINT.iron} />
  </At>
{/if}
