<!-- Under a seesaw: how far reweighting drags the average down. -->
<script lang="ts">
  import { fixed, type Format } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { clamp } from '../../../math/scalar';
  import { along } from './seesaw';

  interface Props {
    y: number;
    mean: number;
    tested: number;
    /** What to call the lowered average. */
    name: string;
    format?: Format;
  }
  let { y, mean, tested, name, format = fixed(2) }: Props = $props();

  const ends = travel(() => [mean, tested].map((score) => ({ x: along(score), y })));
  const lowered = $derived(tested < mean - 1e-9);
  const between = $derived(clamp(along((mean + tested) / 2), 120, 240));
</script>

<Arrow role="method" weight="line" from={ends.current[0]} to={ends.current[1]} gap={5} />
<Crowd
  r={4.5}
  dots={[
    { x: along(tested), y, role: 'method' },
    { x: along(mean), y, role: 'ink' },
  ]}
/>
<Label x={between} y={y + 16} dx={lowered ? 7 : 0} strong text="average {format(mean)}" />
{#if lowered}
  <Label x={between} y={y + 16} dx={-7} strong role="method" text="{name} {format(tested)}" />
{/if}
