<script lang="ts">
  import { scaleLog, scalePoint } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent, plain, whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { pile } from '../../../charts/pile';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { CORNERS, JAR, jarBox, nameStep } from '../marks/cube';
  import Cube from '../marks/Cube.svelte';
  import Jars from '../marks/Jars.svelte';
  import { DESIGN_NAMES, NAMES, times } from '../marks/labels';
  import Outfit from '../marks/Outfit.svelte';
  import Plan from '../marks/Plan.svelte';
  import { WORLDS } from '../model/designs';
  import type definition from './four-designs.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const PER_DOT = 25;
  const COLUMNS = [
    { prop: 'cause', factor: 1, left: 76, right: 180, x: [0.4, 2.2], ticks: [0.5, 1, 2] },
    { prop: 'jargon', factor: 2, left: 176, right: 56, x: [0.7, 4.5], ticks: [1, 2, 3] },
  ] as const;
  const heaps = $derived(
    scene.picked.plan
      .flatMap((trials, corner) => {
        const { x, y } = CORNERS[corner];
        return pile(Math.round(trials / PER_DOT), {
          x,
          y: y + JAR / 2 - 2,
          pitch: 4.3,
          across: 11,
        });
      })
      .map((place) => ({ ...place, role: 'ink' })),
  );
  const robots = $derived(
    (['usual', 'strict', 'lax'] as const).slice(0, figure.shows('robots') ? 3 : 1),
  );
  const tally = $derived(
    robots.length > 1 ? { pitch: 8.6, across: 8 } : { pitch: 11.5, across: 20 },
  );
</script>

{#snippet designs(top: number, pitch: number)}
  {#each scene.designs as { design, plan }, row (design)}
    <At x={32} y={top + pitch * (row + 0.5)}>
      <At y={-7}><Plan trials={plan} /></At>
      <Label y={18} strong={design === 'full'} text={DESIGN_NAMES[design]} />
    </At>
  {/each}
{/snippet}

<div class="panels">
  <Show part="plan">
    <Panel
      height={280}
      title={figure.shows('truth')
        ? 'One study, with jargon’s true odds ratios'
        : `Where the trials go: ${DESIGN_NAMES[values.design]}`}
      label="A cube of outfits, with a heap of trials on each corner that the design runs."
    >
      <Cube
        lit={2}
        labels={figure.shows('truth') ? scene.truth.jargon.map((ratio) => `×${plain(ratio)}`) : []}
      />
      <Show part="truth">
        <Jars {...scene.picked.study}>{#snippet name(corner)}<Outfit {corner} />{/snippet}</Jars>
      </Show>
      {#if !figure.shows('truth')}
        {#each scene.picked.plan as trials, corner (corner)}
          <rect class="wash" {...jarBox(corner)} rx="4" />
          <At {...CORNERS[corner]}>
            <At y={nameStep(corner)}><Outfit {corner} /></At>
            {#if trials}<Label y={-16} strong halo={false} text={whole(trials)} />{/if}
          </At>
        {/each}
        <Crowd dots={heaps} r={1.8} />{/if}
      {#snippet controls()}<Show part="pick"><Choice {...figure.bind('design')} /></Show>{/snippet}
    </Panel>
  </Show>

  <Show part="race">
    <Panel
      height={320}
      title="Studies, of 40, that show the good cause is small"
      label="For each design and robot, forty dots, green where that study's interval fits inside the band."
    >
      {@render designs(62, 64)}
      <Chart x={scalePoint().domain(robots).padding(0.5)} left={72}>
        {#each robots as robot, column (robot)}
          <Label
            x={robot}
            dy={42}
            role="muted"
            text={`${robot} robot\nlets in ${percent()(WORLDS[robot].baseline)}`}
          />
          {#each scene.designs as { design, runs }, row (design)}
            {const { inside } = $derived(runs[column])}
            <At x={robot} dy={120 + 64 * row}>
              <Crowd
                dots={pile(scene.repeats, {
                  x: 0,
                  y: 0,
                  ...tally,
                  rise: robots.length > 1 ? 7.4 : 13,
                }).map((place, i) => ({
                  ...place,
                  ...(i < inside
                    ? { role: 'safe', r: 0.4 * tally.pitch }
                    : { role: 'faint', r: 0.2 * tally.pitch }),
                }))}
              />
              <Label y={robots.length > 1 ? -46 : -38} strong role="safe" text={String(inside)} />
            </At>
          {/each}
        {/each}
      </Chart>
    </Panel>
  </Show>

  <Show part="estimates">
    <Panel
      height={280}
      label="Each design's forty odds ratios for the good cause and for jargon, against dashed lines at the truth, and how many of its studies raise an alarm."
    >
      {@render designs(24, 54)}
      {#each COLUMNS as { prop, factor, left, right, x, ticks } (prop)}
        <Chart x={scaleLog().domain(x).clamp(true)} y={[4, 0]} {left} {right} top={24} bottom={40}>
          <At dx={6} dy={-13}><Outfit corner={2 ** factor} /></At>
          <Label dx={18} dy={-13} text={NAMES[factor]} />
          <Rule y={4} role="faint" />
          <Axis side="bottom" ticks={[...ticks]} />
          {#each new Set(scene.truth[prop]) as truth (truth)}<Rule
              x={truth}
              dashed
              role="faint"
            />{/each}
          {#each scene.designs as { design, [prop]: found }, row (design)}
            <Dots
              data={found.each}
              x={(ratio) => ratio}
              y={(_, i) => row + 0.5 + 0.008 * i}
              role="method"
              r={1.8}
              opacity={0.6}
            />
            <Label
              x={found.typical}
              y={row + 0.27}
              strong
              role="method"
              text={times(found.typical)}
            />
          {/each}
        </Chart>
      {/each}
      <Label x={180} y={272} role="muted" text="odds ratio found (dashed: the truth)" />
      <Label x={317} y={11} text="alarms" />
      {#each scene.designs as { design, alarms }, row (design)}
        <Label
          x={317}
          y={51 + 54 * row}
          size={18}
          strong
          role={alarms ? 'harm' : 'muted'}
          text={String(alarms)}
        />
      {/each}
      {#snippet controls()}<Choice {...figure.bind('world')} />{/snippet}
    </Panel>
  </Show>
</div>
