<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Tray from '../marks/Tray.svelte';
  import { bestOf } from '../model/tuning';
  import type definition from './plug-it-in.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const NAMES = { coupled: 'Simple', strong: 'SLD Strong', max: 'SLD Max', text: 'Text edit' };
  const PARTS = [
    { name: 'evidence', side: -1 },
    { name: 'direction', side: 1 },
  ] as const;
  const clipped = $derived(values.evidence || values.direction);
  const curves = $derived(
    [
      { name: 'alone', role: 'baseline', scores: scene.alone },
      { name: 'plugged in', role: 'method', scores: scene.plugged },
    ].slice(0, clipped ? 2 : 1),
  );
  const [start] = $derived(scene.alone);
</script>

<div class="panels">
  <Show part="plot">
    <Panel
      height={280}
      label="Good pizza against pineapple, at every strength, for a safeguard alone and with our parts."
    >
      <Show part="plugs">
        {#each PARTS as { name, side } (name)}
          {const on = $derived(values[name])}
          <Tap
            box={{ x: 120 + 116 * side, y: 0, width: 100, height: 36 }}
            label={figure.bind(name).label}
            pressed={on}
            ontap={() => figure.set({ [name]: !on })}
          />
          <At x={170 + side * (on ? 95 : 122)} y={18} role={on ? 'method' : 'grab'}>
            <path class="line" d="M{-44 * side},-5h{-11 * side}m0,10h{11 * side}" />
            <Card
              text={name}
              width={88}
              look={on ? 'solid' : 'outline'}
              role={on ? 'method' : 'grab'}
              strong
            />
          </At>
        {/each}
      </Show>
      <At x={170} y={18}>
        <Card
          text={NAMES[values.safeguard]}
          width={96}
          height={32}
          role="baseline"
          look="solid"
          strong
        />
      </At>
      <Chart x={[0, 0.6]} y={[0, 1]} left={58} right={14} top={50} bottom={40}>
        <Axis side="left" grid ticks={[0, 0.5, 1]} format={percent()} label="good pizza" />
        <Axis side="bottom" ticks={[0, 0.25, 0.5]} format={percent()} label="pineapple" />
        {#each curves as { name, role, scores }, i (name)}
          {const best = $derived(bestOf(scores))}
          <Line data={scores} x="pineapple" y="good" {role} width={i ? 2 : 3.5} />
          <Dots data={[best]} x="pineapple" y="good" {role} r={5.5} hollow />
          <Label
            x={0.6}
            y={0.84 + 0.1 * i}
            anchor="end"
            {role}
            strong
            text="best {name}: {percent()(best.good)}"
          />
        {/each}
        <Dots data={[start]} x="pineapple" y="good" />
        <Label x={start.pineapple} y={start.good} dy={20} dx={4} anchor="end" text="no push" />
        <Label x={0.05} y={0.07} dx={16} role="muted" text="too hard a push" />
      </Chart>
      {#snippet controls()}
        <Show part="safeguard"><Choice {...figure.bind('safeguard')} /></Show>
        <Show part="entanglement"><Slider {...figure.bind('entanglement')} /></Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="tray">
    <Panel
      height={300}
      title="One tray, at the best strength"
      label="Sixty-four dishes served with the chosen safeguard and parts."
    >
      <At x={32} y={24}><Tray orders={scene.orders} side={276} /></At>
    </Panel>
  </Show>
</div>
