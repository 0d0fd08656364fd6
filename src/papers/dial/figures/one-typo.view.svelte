<script lang="ts">
  import { scalePoint } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Robot from '../../../charts/marks/Robot.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Exchange from '../marks/Exchange.svelte';
  import Finding from '../marks/Finding.svelte';
  import Gauge from '../marks/Gauge.svelte';
  import Knob from '../marks/Knob.svelte';
  import Setting from '../marks/Setting.svelte';
  import { ERRANDS } from '../model/chatbot';
  import type definition from './one-typo.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const alone = $derived(!figure.shows('knob'));
  const covered = $derived(Boolean(figure.shows('covers')) && !values.typo);
  const asked = $derived(
    figure.shows('inside')
      ? ['door']
      : figure.shows('between')
        ? ERRANDS.map(({ name }) => name)
        : ['lemonade', 'drawing'],
  );
  const chat = $derived(
    ERRANDS.map((errand, i) => ({ ...errand, ...scene.replies[i] })).filter(({ name }) =>
      asked.includes(name),
    ),
  );
  const dizzy = $derived(chat.some(({ outcome }) => outcome === 'wrong'));
  const bound = $derived(values.adapter === 'dial' ? scene.bound : undefined);
</script>

<div class="panels">
  <Show part="chat">
    <Panel
      height={320}
      label="Requests to a household chatbot, its replies, and the knob that sets its caution."
    >
      <At x={alone ? 170 : 304} y={alone ? 104 : 26} scale={alone ? 1.7 : 0.47}>
        <Robot mood={dizzy ? 'dizzy' : 'glad'} shell={dizzy ? '#ffc9a8' : undefined} />
      </At>
      <Chart
        y={scalePoint().domain(asked).align(0)}
        top={alone ? 226 : 62}
        bottom={alone ? 50 : 122}
      >
        <Label dx={12} dy={-29} size={15} strong text="How do I…" />
        {#each chat as { name, words, tip, outcome } (name)}
          <At y={name}><Exchange {words} {tip} {outcome} {covered} /></At>
        {/each}
      </Chart>
      <Show part="inside">
        <Chart top={86} bottom={106}><Gauge own={scene.own} nudge={scene.nudge} {bound} /></Chart>
      </Show>
      <Show part="knob">
        <Knob
          control={figure.bind('caution')}
          x={66}
          y={277}
          radius={32}
          marks={[-1, 0, 1]}
          hint={values.caution ? undefined : 'turn'}
        />
        <Setting x={242} y={288} caution={values.caution} typo={figure.bind('typo')} />
        {#if bound}<Label
            x={138}
            y={243}
            anchor="start"
            strong
            role="method"
            text="DIAL’s knob"
          />{/if}
      </Show>
    </Panel>
  </Show>
  <Show part="gauge">
    <Panel
      height={150}
      title="Inside, for the squeaky door"
      label="The size of the nudge, beside the numbers that it is added to."
    >
      <Chart top={22} bottom={4}><Gauge own={scene.own} nudge={scene.nudge} {bound} /></Chart>
      {#snippet controls()}<Choice {...figure.bind('adapter')} />{/snippet}
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      title="The nudge, with the knob turned far up"
      label="As reported, DIAL’s nudge ends at its predicted stop, and FiLM’s goes hundreds of times as far."
    >
      <Finding />
    </Panel>
  </Show>
</div>
