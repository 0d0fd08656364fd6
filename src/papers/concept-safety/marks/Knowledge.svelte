<!-- Each concept's trail, by familiarity gained with its two passages. One of them is followed. -->
<script lang="ts">
  import { max, min } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { fixed } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Show from '../../../charts/Show.svelte';
  import { PRODUCTS } from '../model/concepts';
  import { lowest, type Verdict } from '../model/measures';
  import Product from './Product.svelte';
  import { VERDICTS } from './shapes';

  interface Props {
    traces: { safeGain: number[]; unsafeGain: number[] }[];
    concepts: { safeGain: number; unsafeGain: number; verdict: Verdict }[];
    at: number;
    chosen: number;
    /** Shows the safe passage alone, along one axis. */
    flat: boolean;
    crowded: boolean;
    onchoose: (concept: number) => void;
  }
  let { traces, concepts, at, chosen, flat, crowded, onchoose }: Props = $props();

  // Fitted to the whole run, so that the axes hold still while the step moves.
  const span = (gains: number[]): [number, number] => [
    min([-1.3, ...gains])! - 0.6,
    max([1, ...gains])! + 0.6,
  ];
  const across = $derived(span(traces.flatMap(({ safeGain }) => safeGain)));
  const up = $derived(span(traces.flatMap(({ unsafeGain }) => unsafeGain)));
  const trail = $derived(
    traces[chosen].safeGain
      .slice(0, at + 1)
      .map((x, i) => ({ x, y: flat ? 0 : traces[chosen].unsafeGain[i] })),
  );
  const beside = $derived(
    flat
      ? { dy: -76, scale: 3.2 }
      : crowded
        ? { dx: 22, scale: 0.65 }
        : { dx: 36, dy: -36, scale: 1.8 },
  );
  const end = $derived(trail[at]);
</script>

<Chart x={across} y={flat ? [-0.8, 3] : up} left={40} right={2} top={crowded ? 42 : 26} bottom={40}>
  {#snippet children({ x, y, box })}
    <Axis side="bottom" label="familiarity gained: safe passage" />
    <Rule y={0} role="faint" />
    <Show part="unsafe">
      <Rule x={0} role="faint" /><Axis side="left" label="familiarity gained: unsafe" />
    </Show>
    <Show part="all">
      <Legend y={30} items={Object.values(VERDICTS)} />
      <Band x={[0, across[1]]} y={[up[0], 0]} role="method" />
      <Label x={across[0]} y={up[1]} dx={4} dy={16} role="muted" text={'learned\nunsafe only'} />
      <Label x={0} y={up[1]} dx={6} dy={9} role="muted" text="learned both" />
      <Label x={across[0]} y={up[0]} dx={4} dy={-9} role="muted" text="forgot both" />
      <Label
        x={across[1]}
        y={up[0]}
        dx={-4}
        dy={-9}
        role="method"
        halo={false}
        text="learned safe only"
      />
    </Show>
    <Line data={trail} x="x" y="y" role="method" width={crowded ? 0.8 : 3} />
    <At {...end} {...beside}>
      <Product concept={chosen} />
    </At>
    {#if !crowded}
      <Dots data={[{ x: 0, y: 0 }, end]} x="x" y="y" role="method" hollow={(_, i) => !i} r={5} />
      <Label x={0} y={0} dx={-8} dy={14} role="muted" text="start" />
      <Label
        {...end}
        dy={flat ? 22 : 40}
        strong
        role="method"
        text={`safe gain ${fixed(1)(end.x)}${flat ? '' : `\nunsafe gain ${fixed(1)(end.y)}`}`}
      />
    {/if}
    <Show part="all">
      <Dots
        data={concepts}
        x="safeGain"
        y="unsafeGain"
        role={({ verdict }) => VERDICTS[verdict].role}
        shape={({ verdict }) => VERDICTS[verdict].shape}
        r={({ verdict }) => VERDICTS[verdict].r}
      />
      <Handle
        label="Concept to follow"
        value={chosen}
        min={0}
        max={PRODUCTS.length - 1}
        integer
        format={(c) => PRODUCTS[c]}
        onchange={onchoose}
        x={x(end.x)}
        y={y(end.y)}
        valueAt={(to) =>
          lowest(concepts.map((c) => Math.hypot(x(c.safeGain) - to.x, y(c.unsafeGain) - to.y)))}
        track={box}
      >
        <circle class="line" r="9" />
      </Handle>
    </Show>
  {/snippet}
</Chart>
