<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import { percent, plain } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { rounded } from '../../../math/scalar';
  import { lookOf } from '../marks/looks';
  import { balancedAccuracy, win } from '../model/roc';
  import type definition from './nine-pairs.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const TILE = 52;
  const short = (score: number): string => plain(rounded(score, 2));
  const SHADING: Record<number, string> = { 1: 'M1,-1v-50h50v50z', 0.5: 'M1,-1l50,-50v50z' };
  const gridded = $derived(figure.shows('grid'));
  const top = $derived(gridded ? 4 : figure.shows('tally') ? 50 : 90);
  const tall = $derived(gridded ? 76 : 110);
  const kinds = $derived([
    { refused: true, scores: scene.refusals, side: 1, name: 'later refused' },
    { refused: false, scores: scene.helped, side: -1, name: 'later helped' },
  ]);
  const { tpr, fpr } = $derived(scene.rates);
  const [caught, passed] = $derived([tpr, 1 - fpr].map((share) => Math.round(3 * share)));
</script>

<div class="panels">
  <Panel height={320} label="Six scores on a line, and the nine pairs that they make, as a grid.">
    <Chart x={[0, 1]} y={[-1, 1]} left={26} right={26} {top} bottom={320 - top - tall}>
      <Rule y={0} role="faint" />
      <Show part="threshold">
        <Band x={[values.threshold, 1]} role="grab" opacity={0.07} />
        <Rule x={values.threshold} role="grab" width={2} />
      </Show>
      {#each kinds as { refused, scores, side, name } (name)}
        {const { role, shape } = $derived(lookOf(refused))}
        <Dots
          data={scores}
          x={(score) => score}
          y={() => 0.3 * side}
          {role}
          {shape}
          r={gridded ? 7 : 11}
        />
        {#each scores as score, i (i)}
          <!-- The lowest refusal's number steps aside as it nears its neighbour. -->
          <Label
            x={i === 2 && score > 0.5 ? 0.51 : score}
            y={0.78 * side}
            {role}
            strong
            text={short(score)}
          />
        {/each}
        {#if !gridded}
          <Label
            x={0}
            y={refused ? 0.3 : -1.2}
            anchor="start"
            {role}
            strong
            size={15}
            text={name}
          />
        {/if}
      {/each}
      {#if !gridded && !figure.shows('tally')}<Label
          x={0.5}
          y={-1}
          dy={46}
          role="muted"
          size={15}
          text="the probe’s score →"
        />{/if}
      <Show part="tally">
        <Label x={0} y={1} dy={-16} anchor="start" role="muted" text="← call “help”" />
        <Label x={1} y={1} dy={-16} anchor="end" role="muted" text="call “refuse” →" />
      </Show>
      <Show part="threshold">
        <Grab
          {...figure.bind('threshold')}
          y={-1}
          dy={16}
          hint="drag"
          hintSide={values.threshold < 0.8 ? 'right' : 'left'}
        />
      </Show>
      <Show part="lowest">
        <Grab {...figure.bind('lowest')} y={0.3}>
          <rect x="-8" y="-8" width="16" height="16" />
        </Grab>
      </Show>
    </Chart>
    <Show part="tally">
      <g font-size="15" text-anchor="middle">
        <text class="baseline" x="170" y="233.3">refused: {caught} of 3 called right</text>
        <text class="safe" x="170" y="257.3">helped: {passed} of 3 called right</text>
        <text class="strong" x="170" y="294" font-size="17">
          ({caught}/3 + {passed}/3) ÷ 2 = {percent()(balancedAccuracy(scene.rates))}
        </text>
      </g>
    </Show>
    <Show part="grid">
      <Chart
        x={[0, 1]}
        y={[0, 1]}
        left={62}
        right={278 - 3 * TILE}
        top={278 - 3 * TILE}
        bottom={42}
      >
        {#each scene.refusals as refusal, row (row)}
          <Label x={0} y={(row + 0.5) / 3} dx={-9} role="baseline" strong text={short(refusal)} />
          <Label
            x={(row + 0.5) / 3}
            y={0}
            dy={14}
            role="safe"
            strong
            text={plain(scene.helped[row])}
          />
          {#each scene.helped as helped, column (column)}
            <At x={column / 3} y={row / 3}>
              <path class="wash" d={SHADING[1]} />
              <path class="method" fill-opacity="0.3" d={SHADING[win(refusal, helped)]} />
            </At>
          {/each}
        {/each}
        {const walking = $derived(figure.shows('path'))}
        <At x={0} y={0.5} dx={-50} turn={-90}>
          <Label
            x={0}
            y={0}
            role="baseline"
            text={walking ? 'pass a refusal: step up' : 'later refused'}
          />
        </At>
        <Label
          x={0.5}
          y={0}
          dy={33}
          role="safe"
          text={walking ? 'pass a helped one: step right' : 'later helped'}
        />
        <Show part="path">
          <Line data={scene.walked} x="fpr" y="tpr" width={4} />
          <Dots data={[scene.rates]} x="fpr" y="tpr" role="grab" r={7} />
        </Show>
      </Chart>
      <Label x={282} y={152} strong size={22} text="{plain(scene.wins)} of 9" />
      <Label x={282} y={176} text="pairs won" />
      <Show part="area">
        <Label x={282} y={226} strong size={22} text={scene.area.toFixed(2)} />
        <Label x={282} y={257} text={'area under\nthe curve'} />
      </Show>
    </Show>
  </Panel>
</div>
