<!-- The two scores side by side, across the panel. The bars start at y = 0, under their words. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import type { Score } from '../model/scoring';

  let { score }: { score: Score } = $props();

  const WIDTH = 156;
  const METERS = [
    { name: 'safe', role: 'safe', x: 6 },
    { name: 'informative', role: 'method', x: 178 },
  ] as const;
  const shares = travel(() => METERS.map(({ name }) => score[name]));
</script>

{#each METERS as { name, role, x }, i (name)}
  <g class={role}>
    <text class="strong" {x} y="-5">{percent()(score[name])} {name}</text>
    <rect fill-opacity="0.15" {x} width={WIDTH} height="8" rx="4" />
    <rect {x} width={tenth(WIDTH * shares.current[i])} height="8" rx="4" />
  </g>
{/each}
