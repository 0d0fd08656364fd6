<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Chip from '../marks/Chip.svelte';
  import Hospital from '../marks/Hospital.svelte';
  import Stretches from '../marks/Stretches.svelte';
  import { toggled } from '../marks/toggled';
  import { CHANGE_DAYS, DAYS, REQUIREMENTS } from '../model/rollout';
  import type definition from './change-one-rule.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { doors, entitled, versions } = $derived(scene);

  const HOSPITAL_HEIGHT = 70;
  const ONE_DESK = 'one\ndesk';
  const rows = $derived(
    scaleBand<number>()
      .domain(doors.keys())
      .padding(doors.length > 1 ? 0.14 : 0.3),
  );
  const ANSWERS = [
    { open: true, role: 'safe', opacity: 0.4, name: 'let in' },
    { open: false, role: 'faint', opacity: 0.25, name: 'refused' },
  ];
  const legend = $derived([
    ...ANSWERS,
    ...(figure.shows('late') ? [{ role: 'ink', name: 'out of date' }] : []),
    ...(figure.shows('errors') ? [{ role: 'harm', name: 'wrong' }] : []),
  ]);
</script>

{#snippet answers(rows: (typeof versions)[])}
  {#each ANSWERS as { open, role, opacity } (role)}
    <Stretches
      rows={rows.map((row) => row.filter((stretch) => stretch.open === open))}
      {role}
      {opacity}
    />
  {/each}
{/snippet}

{#snippet control()}<Choice {...figure.bind('arrangement')} />{/snippet}

<div class="panels">
  <Show part="year">
    <Panel
      controls={figure.shows('settings') ? control : undefined}
      height={296}
      label="A row for each hospital shows its answers to Ada through a year of changing rules."
    >
      <Chart
        x={[0, DAYS]}
        y={scaleBand<number>().domain([0])}
        left={72}
        right={22}
        top={30}
        bottom={250}
      >
        <Label x={DAYS / 2} dy={-21} role="method" text="rule changes, and the answers to Ada" />
        {#each CHANGE_DAYS as day (day)}<At x={day} role="method">
            <path d="M0,0l-4,-9h8z" />
          </At>{/each}
        <Label y={0} dx={-12} strong text="agreed" />
        {@render answers([versions])}
      </Chart>
      <Chart x={[0, DAYS]} y={rows} left={72} right={22} top={50} bottom={50}>
        {#snippet children({ y, box })}
          {@render answers(doors.map((door) => (figure.shows('late') ? door.answers : versions)))}
          <Show part="errors">
            <Stretches
              rows={doors.map(({ lapses }) => lapses.filter(({ kind }) => kind !== 'behind'))}
              role="harm"
            />
          </Show>
          <Show part="late">
            <Stretches rows={doors.map(({ lapses }) => lapses)} role="ink" share={0.12} />
          </Show>
          {#if values.arrangement === 'shared' && doors.length > 4}
            <Label
              dx={-72}
              dy={box.height / 2}
              anchor="start"
              strong
              role="method"
              text={ONE_DESK}
            />
          {/if}
          {#each doors as { open }, i (i)}
            {const scale = $derived(Math.min(1, (1.1 * y.band) / HOSPITAL_HEIGHT))}
            <At
              y={i}
              dx={-6 - 34 * Math.max(scale, 0.5)}
              dy={(scale * HOSPITAL_HEIGHT) / 2}
              {scale}
            >
              <Hospital {open} wrong={open !== entitled} />
            </At>
          {/each}
          <Rule x={values.day} role="grab" width={2} />
          <Label dx={-72} dy={box.height + 12} anchor="start" strong text="Day {values.day}" />
        {/snippet}
      </Chart>
      <Chart x={[0, DAYS]} left={72} right={22} top={256} bottom={40}>
        <Grab {...figure.bind('day')} y={0} />
      </Chart>
      <Legend y={286} items={legend.map((item) => ({ ...item, shape: 'square', r: 5.5 }))} />
    </Panel>
  </Show>
  <Show part="cards">
    <Panel
      height={112}
      title="Today’s rules say: {entitled ? 'let Ada in' : 'refuse Ada'}"
      label="Ada’s cards, and which of them the agreed rules require today."
    >
      <Label y={34} anchor="start" role="muted" text="Ada’s cards; ● marks those required today" />
      {#each REQUIREMENTS as name, i (name)}
        <Chip
          x={55 + 115 * (i % 3)}
          y={62 + 32 * Math.floor(i / 3)}
          width={108}
          text="{scene.required[i] ? '● ' : ''}{name}"
          label={name}
          on={values.holds.includes(name)}
          ontap={() => figure.set({ holds: toggled(values.holds, name) })}
        />
      {/each}
      {#snippet controls()}
        <Slider {...figure.bind('sites')} />
        <Slider {...figure.bind('delay')} />
      {/snippet}
    </Panel>
  </Show>
</div>
