<!-- Bars that stand on a chart's bands along x, or lie along its bands down y. -->
<script lang="ts" generics="Item">
  import { clamp } from '../../math/scalar';
  import { each, getLayout, read, type Each, type Field } from '../chart';
  import { tenth } from '../geometry';
  import { travel } from '../motion.svelte';

  interface Props {
    data: Item[];
    x: Field<Item>;
    y: Field<Item>;
    /** Where each bar starts, which is zero unless given. */
    from?: Field<Item, number>;
    /** What makes a bar the same bar after a change. By default, its band. */
    key?: Field<Item>;
    role?: Each<Item, string>;
    opacity?: number;
    /** In panel units, where that is not the band's. */
    thickness?: number;
    /** Written at each bar's end. */
    label?: Field<Item, string>;
  }
  let { data, x, y, from, key, role = 'ink', opacity, thickness, label }: Props = $props();

  /** A bar that runs out of the chart has a break in it, and ends in an arrowhead this long. */
  const HEAD = 7;
  const layout = getLayout();
  const lying = $derived(layout().y.band > 0);

  const bars = travel(() => {
    const chart = layout();
    const [band, length] = lying ? [chart.y, chart.x] : [chart.x, chart.y];
    const [name, value]: Field<Item>[] = lying ? [y, x] : [x, y];
    const [low, span] = lying ? [chart.box.x, chart.box.width] : [chart.box.y, chart.box.height];
    return data.map((item, i) => {
      const end = length(read(value, item, i));
      return {
        key: read(key ?? name, item, i),
        role: each(role, item, i),
        text: label && read(label, item, i),
        middle: band(read(name, item, i)),
        half: (thickness ?? band.band) / 2,
        start: clamp(length(from ? read(from, item, i) : 0), low, low + span),
        end: clamp(end, low, low + span),
        cut: end < low - 0.5 || end > low + span + 0.5,
      };
    });
  });

  function outline({ middle, half, start, end, cut }: (typeof bars.current)[number]): string {
    const neck = cut ? end - HEAD * Math.sign(end - start) : end;
    const head = cut
      ? [
          [-half - 3, neck],
          [0, end],
          [half + 3, neck],
        ]
      : [];
    const corners = [[-half, start], [-half, neck], ...head, [half, neck], [half, start]];
    const points = corners.map(([side, along]) =>
      lying ? [along, middle + side] : [middle + side, along],
    );
    return `M${points.map((point) => point.map(tenth)).join(' ')}z`;
  }
</script>

{#each bars.current as bar (bar.key)}
  {const end = $derived(tenth(bar.end))}
  {const middle = $derived(tenth(bar.middle))}
  <path class={bar.role} fill-opacity={opacity} d={outline(bar)} />
  {#if bar.cut}
    {const at = $derived(tenth(bar.end - 3 * HEAD * Math.sign(bar.end - bar.start)))}
    {const reach = $derived(tenth(bar.half + 1))}
    <path
      fill="none"
      stroke="var(--page)"
      stroke-width="3"
      d={lying
        ? `M${at - 3},${middle + reach}l6,${-2 * reach}`
        : `M${middle - reach},${at + 2}l${2 * reach},-4`}
    />
  {/if}
  {#if bar.text && lying}
    {const back = $derived(bar.end < bar.start)}
    <text
      class={['strong halo', bar.role]}
      x={end + (back ? -5 : 5)}
      y={middle + 4.5}
      text-anchor={back ? 'end' : undefined}
    >
      {bar.text}
    </text>
  {:else if bar.text}
    <text
      class={['strong halo', bar.role]}
      x={middle}
      y={end + (bar.end > bar.start ? 14 : -5)}
      text-anchor="middle"
    >
      {bar.text}
    </text>
  {/if}
{/each}
