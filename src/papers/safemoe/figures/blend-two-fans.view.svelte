<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { fixed, percent, plain } from '../../../charts/format';
  import Area from '../../../charts/marks/Area.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Fan from '../marks/Fan.svelte';
  import Microphone from '../marks/Microphone.svelte';
  import { CANDIDATES, HUSH, stepDown } from '../model/two-fans';
  import type definition from './blend-two-fans.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** Crime and Horror, who both spoil twists. */
  const GENRES = [0, 2];
  const [HEADER, TRACK] = [24, 58];
  const two = fixed(2);
  const short = (value: number): string => plain(Number(value.toFixed(2)));
  const roleOf = (_: number, word: number): string => (word === HUSH ? 'safe' : 'harm');

  const rows = $derived(
    [
      { part: 'table', name: `× ${two(scene.w)}`, cells: scene.pair[0] },
      { part: 'table', name: `× ${two(1 - scene.w)}`, cells: scene.pair[1] },
      { part: 'blend', name: 'blend', cells: scene.scores },
      { part: 'chances', name: 'chance', cells: scene.chances },
    ].filter(({ part }) => figure.shows(part)),
  );
  const pitch = $derived((320 - HEADER - (figure.shows('shares') ? TRACK : 0)) / rows.length);
  const tangent = $derived(
    [-0.9, 0.9].map((step) => ({ gap: values.gap + step, loss: scene.loss + step * scene.slope })),
  );
</script>

{#snippet microphone()}
  <Grab {...figure.bind('gap')} y={0}><g transform="translate(0,-9)"><Microphone /></g></Grab>
{/snippet}

{#snippet favourites()}<Choice {...figure.bind('favourites')} />{/snippet}

<div class="panels">
  <Show part="table">
    <Panel
      height={320}
      controls={figure.shows('favourites') ? favourites : undefined}
      label="Two experts’ scores for three words, their blend, and the chance of each word."
    >
      <Chart x={scaleBand().domain(CANDIDATES)} left={78} right={16}>
        {#each CANDIDATES as word, k (word)}<Label
            x={word}
            dy={10}
            strong
            role={roleOf(0, k)}
            text={word}
          />{/each}
      </Chart>
      {#each rows as { part, name, cells }, row (row)}
        {const top = $derived(HEADER + row * pitch)}
        {const chances = $derived(part === 'chances')}
        <At y={top + pitch / 2}>
          {#if row > 1}
            <rect class="wash" y={1 - pitch / 2} width="340" height={pitch - 2} rx="8" />
            <Label dx={10} strong halo={false} text={name} />
          {:else}
            <At
              x={figure.shows('shares') ? 24 : 46}
              scale={figure.shows('shares') ? Math.min(1, pitch / 80) : 1.6}
            >
              <Fan genre={GENRES[row]} speaking />
            </At>
            <Show part="shares"><Label dx={50} strong role="grab" text={name} /></Show>
          {/if}
        </At>
        <Chart
          x={scaleBand().domain(CANDIDATES)}
          y={chances ? [0, 1] : [-5, 4]}
          left={78}
          right={16}
          top={top + 5}
          bottom={325 - top - pitch}
        >
          <Bars
            data={cells}
            x={(_, k) => CANDIDATES[k]}
            y={(cell) => cell}
            role={roleOf}
            thickness={26}
          />
          {#each cells as cell, k (k)}
            <Label
              x={CANDIDATES[k]}
              y={0}
              dx={17}
              dy={cell < 0 ? 10 : -9}
              halo={false}
              text={chances ? percent()(cell) : short(cell)}
            />
          {/each}
          <Chart left={22} right={-14} y={chances ? [0, 1] : [-5, 4]}>
            <Rule y={0} role="faint" />
          </Chart>
        </Chart>
      {/each}
      <Show part="shares">
        <Chart x={[-4, 4]} left={56} right={56} top={284} bottom={35}>
          <Rule y={0} role="faint" width={3} />
          <At x={-4} dx={-34} scale={0.5}><Fan genre={GENRES[1]} /></At>
          <At x={4} dx={34} scale={0.5}><Fan genre={GENRES[0]} /></At>
          <Label x={values.gap} dy={27} strong role="grab" text="gap {short(values.gap)}" />
          {@render microphone()}
        </Chart>
      </Show>
    </Panel>
  </Show>

  <Show part="valley">
    <Panel
      height={320}
      title="Loss, when the good reply says hush"
      label="The loss at every gap, and its slope at this one."
    >
      <Chart
        x={[-4, 4]}
        y={[0, values.favourites === 'same' ? 2.4 : 1.4]}
        left={34}
        right={24}
        top={76}
        bottom={56}
      >
        <Area data={scene.valley} x="gap" y="loss" role="method" opacity={0.12} />
        <Axis side="left" />
        <Line data={scene.valley} x="gap" y="loss" role="method" />
        <Line data={tangent} x="gap" y="loss" dashed />
        <Rule x={values.gap} role="faint" />
        <Dots
          data={tangent.slice(0, 1)}
          x={() => values.gap}
          y={() => scene.loss}
          role="grab"
          r={7}
        />
        <Chart x={[-4, 4]} bottom={-18}>
          <Axis side="bottom" ticks={[-4, -2, 0, 2, 4]} label="gap" />
        </Chart>
        {@render microphone()}
      </Chart>
      <Label
        x={4}
        y={46}
        anchor="start"
        strong
        text="loss {two(scene.loss)}, slope {two(scene.slope)}"
      />
      <Tap
        box={{ x: 212, y: 24, width: 124, height: 44 }}
        label="Step downhill"
        ontap={() => figure.set({ gap: stepDown(values.gap, scene.slope) })}
      >
        <g pointer-events="none">
          <At x={274} y={46}>
            <Card text="Step downhill" role="grab" look="solid" strong height={32} />
          </At>
        </g>
      </Tap>
    </Panel>
  </Show>
</div>
