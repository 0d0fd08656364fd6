<!-- The penguins by beak size, over whatever shading the caller has drawn. -->
<script lang="ts">
  import type { Box } from '../../../charts/geometry';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { BEAKS, PENGUINS } from '../model/penguins';
  import Plane from './Plane.svelte';

  /** `letters` names the axes as the trees beside the map do. */
  let { box, letters = false }: { box: Box; letters?: boolean } = $props();

  const KEY = [
    { x: [33, 14.6], y: 1, name: 'Chinstrap' },
    { x: [33, 13.6], y: 0, name: 'other' },
  ];
</script>

<Plane region={BEAKS} {box}>
  <Band opacity={0} outlined />
  <Dots
    data={[...PENGUINS, ...KEY]}
    x={({ x }) => x[0]}
    y={({ x }) => x[1]}
    role={({ y }) => (y ? 'safe' : 'faint')}
    shape={({ y }) => (y ? 'square' : 'disc')}
    r={({ y }) => (y ? 2.1 : 1.6)}
  />
  {#each KEY as { x, y, name } (name)}<Label
      x={x[0]}
      y={x[1]}
      dx={6}
      role={y ? 'safe' : 'muted'}
      text={name}
    />{/each}
  <Axis side="bottom" ticks={[34, 42, 50, 58]} label="beak length{letters ? ' L' : ''} (mm)" />
  <Axis side="left" ticks={[14, 17, 20]} label="beak depth{letters ? ' D' : ''}" />
</Plane>
