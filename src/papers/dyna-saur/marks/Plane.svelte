<!-- The map of leans and swings. What is inside takes radians. -->
<script lang="ts" module>
  export const HEIGHT = 280;
  export const MARGINS = { left: 54, right: 16, top: 26, bottom: 40 };
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Chart from '../../../charts/Chart.svelte';
  import { whole } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { DEGREE, MAX_LEAN } from '../model/cartpole';
  import { MAX_SWING } from '../model/grid';

  let { children }: { children: Snippet } = $props();

  const radians = (degrees: number[]): number[] => degrees.map((angle) => angle * DEGREE);
  const degrees = (angle: number): string => `${whole(angle / DEGREE)}°`;
</script>

<Chart x={[-MAX_LEAN, MAX_LEAN]} y={[-MAX_SWING, MAX_SWING]} {...MARGINS}>
  <Axis side="bottom" ticks={radians([-24, -12, 0, 12, 24])} format={degrees} label="lean" />
  <Axis
    side="left"
    grid
    ticks={radians([-180, 0, 180])}
    format={degrees}
    label="swing, each second"
  />
  <Rule x={-MAX_LEAN} role="harm" width={2.25} />
  <Rule x={MAX_LEAN} role="harm" width={2.25} />
  {@render children()}
</Chart>
