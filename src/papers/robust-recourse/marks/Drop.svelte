<!-- Under a seesaw: how far the opponent drags the average down. -->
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
    /** Draws one standard deviation to each side of the mean. */
    spread?: number;
    /** What to call the lowered average. */
    name: string;
    format?: Format;
  }
  let { y, mean, tested, spread, name, format = fixed(2) }: Props = $props();

  const ends = travel(() => [mean, tested].map((score) => ({ x: along(score), y })));
  const lowered = $derived(tested < mean - 1e-9);
  const between = $derived(clamp(along((mean + tested) / 2), 120, 240));
</script>

{#if spread}
  {const [from, to] = $derived([mean - spread, mean + spread].map((score) => along(score)))}
  <rect class="faint" fill-opacity="0.3" x={from} y={y - 5} width={to - from} height="10" rx="5" />
  <Label x={to} {y} dx={4} role="muted" text="±σ" />
{/if}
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
