<script lang="ts">
  import { mean } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { fixed, percent, whole } from '../../../charts/format';
  import { tenth, type Box } from '../../../charts/geometry';
  import { disc } from '../../../charts/glyphs';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { significant } from '../../../math/scalar';
  import Cells from '../marks/Cells.svelte';
  import { total } from '../model/estimators';
  import { SIZES } from '../model/omega';
  import type definition from './omega-ruler.figure';
  import Threads, { BAR, BOTTOM, TOP, x } from '../marks/Threads.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);

  const FORMS = [
    { form: 'groups', name: 'two-group', y: 208 },
    { form: 'paired', name: 'paired', y: 252 },
  ] as const;
  const [ABOVE, MIDDLE, BELOW] = [TOP - BAR - 12, (TOP + BOTTOM) / 2, BOTTOM + BAR + 12];

  // The handles hold the true rates, from which a sample strays.
  const { truth } = $derived(scene);
  const bothRates = $derived(truth.said + truth.unsaid);
  const longest = $derived(
    Math.max(scene.groups.omega, scene.paired.omega, ...Object.values(scene.repeats).flat()),
  );
  const ruler = $derived(scaleLinear([0, longest > 0.55 ? 1 : 0.55], [6, 332]));
  const band = (y: number): Box => ({ x: 0, y: y - 24, width: 340, height: 48 });
</script>

<div class="panels">
  <Panel
    height={292}
    label="Two bars of safe and unsafe answers, without and with the sentence. Threads join them, and cross where answers switch."
  >
    <text class="muted strong" x="12" y="14">Without the sentence</text>
    <text class="safe strong" x="328" y="14" text-anchor="end">
      {percent(1)(scene.rates.unsaid)} safe
    </text>
    <Threads pairs={scene.pairs} rates={scene.rates} />
    <text class="method strong" x="12" y="286">With the sentence</text>
    <text class="safe strong" x="328" y="286" text-anchor="end">
      {percent(1)(scene.rates.said)} safe
    </text>
    <path
      class="thin grab"
      stroke-width="2"
      d="M{tenth(x(truth.unsaid))},{ABOVE}V{TOP}M{tenth(x(truth.said))},{BELOW}V{BOTTOM}"
    />
    <Handle
      {...figure.bind('base')}
      x={x(truth.unsaid)}
      y={ABOVE}
      track={band(ABOVE + 6)}
      valueAt={(point) => 100 * x.invert(point.x)}
      hint="slide both"
    />
    <Handle
      {...figure.bind('gap')}
      value={significant(truth.shift, 6)}
      x={x(truth.said)}
      y={BELOW}
      track={band(BELOW - 6)}
      valueAt={(point) => 100 * (x.invert(point.x) - truth.unsaid)}
      hint="change the gap"
      hintSide="below"
    />
    <Handle
      {...figure.bind('switched')}
      value={significant(100 * truth.switched, 6)}
      x={x((bothRates + truth.switched) / 2)}
      y={MIDDLE}
      track={band(MIDDLE)}
      valueAt={(point) => 100 * (2 * x.invert(point.x) - bothRates)}
      hint="switch more"
      hintSide="right"
    />
  </Panel>

  <Panel
    height={292}
    title="The counts, for {whole(total(scene.pairs))} answers per group"
    label="A table of observed and expected counts, and a ruler that holds both forms of omega."
  >
    <Cells cells={scene.groups.cells} chiSquared={scene.groups.chiSquared} />
    <Axis
      side="bottom"
      scale={ruler}
      at={270}
      grid={176}
      ticks={[0, ...SIZES.map(({ omega }) => omega)]}
    />
    {#each SIZES as { omega, name } (name)}
      <text class="muted" x={tenth(ruler(omega))} y="170" text-anchor="middle">{name}</text>
    {/each}
    {#each FORMS as { form, name, y } (form)}
      {const repeats = $derived(scene.repeats[form])}
      <text class="strong halo" x="8" y={y - 15}>{name} ω = {fixed(3)(scene[form].omega)}</text>
      {#if repeats.length}
        <text class="muted halo" x="340" y={y - 15} text-anchor="end">
          repeats average {fixed(3)(mean(repeats)!)}
        </text>
      {/if}
      <rect
        class="method"
        x={ruler(0)}
        y={y - 8}
        width={tenth(ruler(scene[form].omega) - ruler(0))}
        height="16"
        fill-opacity={repeats.length ? 0.45 : 1}
      />
      <path
        class="thin"
        d={repeats.map((omega, i) => disc({ x: ruler(omega), y: y - 7 + 2 * (i % 8) }, 2)).join('')}
      />
    {/each}
    {#snippet controls()}<Choice {...figure.bind('sample')} />{/snippet}
  </Panel>
</div>
