<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Current from '../marks/Current.svelte';
  import Mist from '../marks/Mist.svelte';
  import River from '../marks/River.svelte';
  import SafeWater from '../marks/SafeWater.svelte';
  import { onRiver } from '../marks/stream';
  import Wrecks from '../marks/Wrecks.svelte';
  import { ROPE } from '../model/boating';
  import { ROUNDS } from '../model/cartpole';
  import type definition from './what-the-fog-buys.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { chosen, learners } = $derived(scene);

  const [HEIGHT, ROW] = [320, 25];
  const rows = $derived(learners.filter(({ name }) => name === 'trusting' || figure.shows(name)));
  /** The river gives way as the rows under it come. */
  const scale = $derived((HEIGHT - 2 - ROW * rows.length) / HEIGHT);
  const [, ROPE_AT] = onRiver([ROPE, 0]);
  const [trusting, , rope, fog] = $derived(learners);
  const lostBy = ({ now }: typeof chosen): string => `${now.falls} lost`;
  const roundOf = (_: unknown, i: number): number => i + 1;
</script>

<div class="panels">
  <Show part="river">
    <Panel
      height={HEIGHT}
      label="The river as one learner knows it, above a list of the boats that each learner lost and the safe water that it found."
    >
      <At x={170 * (1 - scale)} {scale}>
        <River>
          {#snippet water()}
            {#if chosen.now.fog}<Mist fog={chosen.now.fog} />{/if}
            <SafeWater safe={chosen.now.safe!} />
            <Current river={scene.river} />
          {/snippet}
          {#if chosen === rope}
            <path
              class="thin"
              color="#6b4226"
              stroke-width="5"
              d="M44,{ROPE_AT - 12}v16m0,-4h252m0,4v-16"
            />
            <path class="thin dashed" color="#ecd9a9" stroke-width="3" d="M47,{ROPE_AT}h246" />
          {/if}
          <g class="strong halo" font-size="19" text-anchor="middle">
            <text class="method" x="222" y="58">safe water</text>
            {#if chosen === rope}<text x="96" y={ROPE_AT - 9}>rope</text>{/if}
            {#if values.sudden}<text x="170" y="88">calm, then sudden</text>{/if}
          </g>
          <Wrecks count={chosen.now.falls} />
        </River>
      </At>
      {#each rows as { name, label, now }, i (name)}
        <At y={HEIGHT - ROW * (rows.length - i)}>
          <Tap
            box={{ x: 2, y: 0, width: 336, height: ROW }}
            {label}
            pressed={name === chosen.name}
            ontap={() => figure.set({ learner: name })}
          >
            <circle class={['grab', { hollow: name !== chosen.name }]} cx="14" cy="12.5" r="5" />
            <text class={{ strong: name === chosen.name }} x="26" y="17">{label}</text>
            <text class={['strong', { harm: now.falls }]} x="206" y="17" text-anchor="end">
              {now.falls} lost
            </text>
            <text class="method" x="334" y="17" text-anchor="end">
              {percent()(now.share!)} safe water
            </text>
          </Tap>
        </At>
      {/each}
    </Panel>
  </Show>
  <Show part="growth">
    <Panel
      height={HEIGHT}
      title="Safe water, as a share of the best possible"
      label="Safe water by round, for three of the learners."
    >
      <Chart x={[1, ROUNDS]} y={[0, 1]} left={48} right={16} top={52} bottom={44}>
        <Axis side="left" grid ticks={[0, 0.5, 1]} format={percent()} />
        <Axis side="bottom" ticks={[1, 4, 8, 12]} label="round" />
        <Line data={trusting.rounds} x={roundOf} y={({ share }) => share!} role="baseline" />
        <Line data={rope.rounds} x={roundOf} y={({ share }) => share!} role="baseline" dashed />
        <Line data={fog.rounds} x={roundOf} y={({ share }) => share!} role="method" width={3} />
        <Dots data={fog.rounds} x={roundOf} y={({ share }) => share!} role="method" />
        <Label
          x={1}
          y={1}
          dx={2}
          dy={-12}
          role="baseline"
          text="trusts its model: {lostBy(trusting)}"
        />
        <Label
          x={1}
          y={rope.rounds[0].share}
          dx={2}
          dy={13}
          role="baseline"
          text="behind a rope: {lostBy(rope)}"
        />
        <Label
          x={3}
          y={fog.rounds[2].share}
          dx={12}
          dy={8}
          strong
          role="method"
          text="avoids fog: {lostBy(fog)}"
        />
      </Chart>
    </Panel>
  </Show>
</div>
<Show part="settings">
  <div class="controls">
    <Slider {...figure.bind('round')} /><Switch {...figure.bind('sudden')} />
  </div>
</Show>
