<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { fixed, percent } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import { diamond } from '../../../charts/glyphs';
  import type { Rates } from '../model/roc';
  import { reported } from '../reported';

  interface Props {
    curve: Rates[];
    area: number;
    rates: Rates;
  }
  let { curve, area, rates }: Props = $props();

  const REPORTED_AUROC = reported.auroc.value;
  const RULER = 288;
  const x = scaleLinear([0, 1], [58, 322]);
  const y = scaleLinear([0, 1], [214, 32]);
  const ruler = scaleLinear([0.4, 1], [58, 322]).clamp(true);
  const path = $derived(polyline(curve.map(({ fpr, tpr }) => [x(fpr), y(tpr)])));
</script>

<Axis
  side="left"
  scale={y}
  at={x(0)}
  ticks={[0, 0.5, 1]}
  format={percent()}
  grid={x(1)}
  label="refusals caught"
/>
<Axis
  side="bottom"
  scale={x}
  at={y(0)}
  ticks={[0, 0.5, 1]}
  format={percent()}
  grid={y(1)}
  label="false alarms"
/>
<path class="muted" fill-opacity="0.13" d="{path}V{y(0)}z" />
<path class="thin dashed faint" d="M{x(0)},{y(0)}L{x(1)},{y(1)}" />
<text class="muted" x={x(0.56)} y={y(0.38)}>guessing</text>
<path class="line" d={path} />
<text class="strong" x={x(0.97)} y={y(0.06)} text-anchor="end">area = {fixed(2)(area)}</text>
<circle class="grab halo" cx={x(rates.fpr)} cy={y(rates.tpr)} r="5.5" />

<text class="strong" y={RULER + 4}>AUROC</text>
<path class="thin faint" d="M{ruler(0.4)},{RULER}H{ruler(1)}v-4v8M{ruler(0.5)},{RULER - 4}v8" />
<text class="muted" x={ruler(0.5)} y={RULER + 22} text-anchor="middle">0.5</text>
<g class="reported">
  <path class="line" d="M{ruler(REPORTED_AUROC)},{RULER}H{ruler(1)}" />
  <path d={diamond({ x: ruler(REPORTED_AUROC), y: RULER }, 6)} />
  <text x="338" y={RULER + 22} text-anchor="end">real models, reported: ≥ {REPORTED_AUROC}</text>
</g>
<g class="glide" style:transform="translateX({ruler(area)}px)">
  <circle class="hollow" cy={RULER} r="5" />
  <text y={RULER - 11} text-anchor="middle">toy</text>
</g>
