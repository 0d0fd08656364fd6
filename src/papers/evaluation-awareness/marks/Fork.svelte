<!-- A common cause's arrows, one to the remark and one to the answer. One handle sets both. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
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
    /** How far the arrows start from the middle, to clear the cause's picture. */
    clear: number;
    strength: Omit<ComponentProps<typeof Handle>, 'x' | 'y' | 'track' | 'valueAt'>;
  }
  let { name, symbol, y, to, clear, strength }: Props = $props();

  const [BOX, SPREAD] = [62, 122];
  const heights = travel(() => [y, to]);
  const [level, head] = $derived(heights.current);
  const aside = $derived(y < to ? -14 : 15);
  const along = $derived(scaleLinear([0, strength.max], [170 + BOX + 12, 170 + SPREAD - 6]));
</script>

{#each [-1, 1] as side (side)}
  <Arrow
    role={strength.value ? 'baseline' : 'faint'}
    from={{ x: 170 + side * clear, y: level }}
    via={[{ x: 170 + side * SPREAD, y: level }]}
    to={{ x: 170 + side * SPREAD, y: head }}
    curved={16}
    weight={1 + 3 * strength.value}
    dashed={!strength.value}
  />
{/each}
<Label x={14} y={y + aside} anchor="start" strong halo={false} text={name} />
<Show part="forks">
  <Label
    x={336}
    y={y + aside}
    anchor="end"
    halo={false}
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
