<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Hospital from '../marks/Hospital.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import VisitorsBook from '../marks/VisitorsBook.svelte';
  import type definition from './who-got-in.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { page, records } = $derived(scene);
  const { erased } = $derived(values);

  const BESIDE = 280;
  const roleOf = ({ name }: { name: string }): string =>
    name === 'ledger' ? 'method' : 'baseline';
</script>

<div class="panels">
  <Show part="book">
    <Panel
      height={320}
      label="Five lines of a hospital’s visitors’ book, one of which can be rubbed out."
    >
      <Chart y={scaleBand<number>().domain(page.keys())} top={52} bottom={18}>
        <VisitorsBook {page} {erased} />
        <Show part="eraser">
          <At y={1}>
            <rect class="thin dashed grab" x="19" y="-17" width="116" height="34" rx="6" />
            <Tap
              box={{ x: 19, y: -22, width: 116, height: 44 }}
              label="Rub out the wrong admission"
              pressed={erased}
              ontap={() => figure.set({ erased: !erased })}
            />
          </At>
        </Show>
        <Show part="tickets">
          <Label
            dx={BESIDE}
            dy={-18}
            anchor="middle"
            strong
            size={15}
            role="method"
            text="Desk’s ledger"
          />
          {#each page as { day, visitor, after }, row (day)}
            {const missing = $derived(erased && !after)}
            <At y={row} dx={BESIDE}>
              <Ticket width={84} height={28} text={visitor} />
              <Label
                x={-54}
                y={0}
                size={17}
                strong
                role={missing ? 'harm' : 'safe'}
                text={missing ? '≠' : '='}
              />
            </At>
          {/each}
        </Show>
      </Chart>
      <Show part="hospital">
        <At x={BESIDE} y={220} scale={1.7}><Hospital open /></At>
      </Show>
      <Show part="witness">
        <Label x={BESIDE} y={84} strong size={15} text="Witness" />
        <Person x={BESIDE} y={150} size={96} role="baseline" />
        <Label x={BESIDE} y={218} text="was sent" />
        <At x={BESIDE} y={244}><Card text={page.at(-1)?.before ?? ''} width={54} strong /></At>
        <Label
          x={BESIDE}
          y={276}
          strong
          role={erased ? 'harm' : 'safe'}
          text={erased ? 'not in the book!' : 'in the book'}
        />
      </Show>
    </Panel>
  </Show>
  <Show part="year">
    <Panel
      height={280}
      title="Of {scene.erasures} lines rubbed out, how many are noticed?"
      label="The share of a year’s erasures that each kind of record notices."
    >
      <Chart y={scaleBand().domain(records.map(({ name }) => name))} left={2} right={2} top={34}>
        <Bars data={records} x={() => 1} y="name" role="faint" opacity={0.18} thickness={15} />
        <Bars data={records} x="share" y="name" role={roleOf} thickness={15} />
        {#each records as record (record.name)}
          <At y={record.name} dy={-17} role={roleOf(record)}>
            <Label anchor="start" text={record.label} />
            <Label x={336} anchor="end" strong text={percent()(record.share)} />
          </At>
        {/each}
      </Chart>
      {#snippet controls()}<Slider {...figure.bind('delay')} />{/snippet}
    </Panel>
  </Show>
</div>
