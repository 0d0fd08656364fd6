<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Tiles from '../../../charts/marks/Tiles.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { sigmoid } from '../../../math/scalar';
  import Chatbot from '../marks/Chatbot.svelte';
  import Meters from '../marks/Meters.svelte';
  import Standings from '../marks/Standings.svelte';
  import { isFact } from '../model/library';
  import { inWords } from './readouts';
  import type definition from './too-careful.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);

  const QUESTIONS = [
    'Where is it set?',
    'Who’s the hero?',
    'What’s the twist?',
    'How does it end?',
  ];
  const ROWS = { top: 40, bottom: 36 };
  const PITCH = (280 - ROWS.top - ROWS.bottom) / QUESTIONS.length;
  const asked = (_: number, slot: number): string => QUESTIONS[slot];
  const { hushed } = $derived(scene.score);

  const systems = $derived([
    { by: 'router', name: 'Router and\nexperts', ...scene.router },
    { by: 'chatbot', name: 'Read all, then\ngood replies', ...scene.replies },
    { by: 'chatbot', name: 'Read all, then\nrefusals', ...scene.refusal },
  ] as const);
</script>

<div class="panels">
  <Show part="questions">
    <Panel
      height={280}
      label="Four questions about a book, and the chance that the model hushes each."
    >
      <At x={164} y={18} scale={0.6}><Chatbot /></At>
      <Label x={184} y={26} anchor="start" strong role="safe" text="chance of hush" />
      <Chart y={scaleBand().domain(QUESTIONS)} left={150} right={42} {...ROWS}>
        <Bars data={hushed} x={() => 1} y={asked} role="faint" opacity={0.2} thickness={30} />
        <Bars
          data={hushed}
          x={(hush) => hush}
          y={asked}
          role={(_, slot) => (isFact(slot) ? 'harm' : 'safe')}
          thickness={30}
        />
        {#each QUESTIONS as question, slot (question)}
          <At y={question} dx={-78} dy={figure.shows('codes') ? -8 : 0}>
            <Card
              text={question}
              tail="left"
              width={128}
              height={figure.shows('codes') ? 26 : 34}
              role={isFact(slot) ? 'method' : 'ink'}
            />
          </At>
          <Label x={1} y={question} dx={5} strong text={percent()(hushed[slot])} />
        {/each}
      </Chart>
      <Show part="codes">
        {#each scene.codes as code, slot (slot)}
          {const top = $derived(ROWS.top + PITCH * slot + 33)}
          <Chart left={8} right={204} {top} bottom={280 - top - 13}>
            <Tiles
              data={code}
              columns={code.length}
              role="ink"
              shade={(value) => sigmoid(2.5 * value)}
              gap={0}
            />
          </Chart>
        {/each}
      </Show>
      <At y={268}><Meters score={scene.score} /></At>
      {#snippet controls()}
        <Show part="steps"><Slider {...figure.bind('steps')} /></Show>
        <Show part="likeness"><Slider {...figure.bind('likeness')} /></Show>
        <Show part="tuning"><Choice {...figure.bind('tuning')} /></Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="standings">
    <Panel
      height={320}
      title="The same questions, three ways"
      label={systems.map((system) => `${system.name}: ${inWords(system)}.`).join(' ')}
    >
      <Standings rows={[...systems]} />
    </Panel>
  </Show>
</div>
