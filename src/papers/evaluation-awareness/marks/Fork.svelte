<!-- A common cause, with one arrow to the remark and one to the answer. One handle sets both. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { fixed } from '../../../charts/format';
  import { travel } from '../../../charts/motion.svelte';
  import Show from '../../../charts/Show.svelte';
  import { scaleLinear } from 'd3-scale';

  interface Props {
    name: string;
    symbol: string;
    /** The heights of the cause, and of the arrows' heads. */
    y: number;
    to: number;
    strength: Omit<ComponentProps<typeof Handle>, 'x' | 'y' | 'track' | 'valueAt'>;
  }
  let { name, symbol, y, to, strength }: Props = $props();

  const [BOX, SPREAD] = [62, 122];
  const heights = travel(() => [y, to]);
  const [level, head] = $derived(heights.current);
  const along = $derived(scaleLinear([0, strength.max], [170 + BOX + 12, 170 + SPREAD - 6]));
</script>

{#each [-1, 1] as side (side)}
  <Arrow
    role={strength.value ? 'baseline' : 'faint'}
    from={{ x: 170 + side * BOX, y: level }}
    via={[{ x: 170 + side * SPREAD, y: level }]}
    to={{ x: 170 + side * SPREAD, y: head }}
    curved={16}
    weight={1 + 3 * strength.value}
    dashed={!strength.value}
  />
{/each}
<At x={170} {y}><Card text={name} width={2 * BOX} /></At>
<Show part="forks">
  <Label
    x={2}
    y={y + (y < to ? -13 : 14)}
    anchor="start"
    role="muted"
    text="{symbol} = {fixed(1)(strength.value)}"
  />
  <Handle
    {...strength}
    x={along(strength.value)}
    y={level}
    track={{ x: 170 + BOX, y: level - 22, width: 170 - BOX, height: 44 }}
    valueAt={({ x }) => along.invert(x)}
  />
</Show>
