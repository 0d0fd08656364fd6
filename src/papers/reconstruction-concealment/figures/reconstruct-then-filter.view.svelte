<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { fixed, percent } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Candidates from '../marks/Candidates.svelte';
  import Doorman from '../marks/Doorman.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import TradeOff from '../marks/TradeOff.svelte';
  import Wall from '../marks/Wall.svelte';
  import type definition from './reconstruct-then-filter.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { word, views, decoded, suspicion, flagged } = $derived(scene.example);

  /** Where the doorman can stand, and the middle of what he reads there. */
  const STATIONS = ['each view', 'merged', 'candidates'];
  const [FIRST, STEP, ROW, FLOOR] = [52, 122, 68, 208];
  const here = $derived(FIRST + STEP * scene.place);
  const feet = travel(() => here);
  /** A drag this long takes him from either end, since half a step would feel stuck. */
  const NUDGE = 36;
  const bars = $derived([
    { name: 'slips', role: 'harm', share: scene.slip },
    { name: 'false alarms', role: 'baseline', share: scene.falseAlarms },
  ]);
  const alone = $derived(!figure.shows('merged'));

  function switchWire(wire: number): void {
    const cells = [...values.wires].map((cell, i) => (i === wire ? 1 - Number(cell) : cell));
    figure.set({ wires: cells.join('') });
  }
</script>

{#snippet heading(station: number)}
  <Label x={FIRST + STEP * station} y={11} strong halo={false} text={STATIONS[station]} />
{/snippet}

{#snippet threshold()}<Slider {...figure.bind(values.stage ? 'theta' : 'tau')} />{/snippet}

<div class="panels">
  <Show part="corridor">
    <Panel
      height={280}
      label="Three views of one order are merged and then decoded. The doorman stands under the step that he judges."
    >
      <At x={alone ? 60 : 0} y={figure.shows('rates') ? 0 : 30}>
        <At x={here}>
          <rect class="baseline" fill-opacity="0.12" x="-50" width="94" height={FLOOR} rx="8" />
        </At>
        {@render heading(0)}
        {#each views as mask, i (i)}
          {const y = ROW + 30 * (i - 1)}
          {const joined = $derived(values.wires[i] === '1')}
          <g opacity={joined ? 1 : 0.35}>
            <At x={FIRST - 3} {y} scale={0.5}><Ticket {word} {mask} /></At>
          </g>
          <Show part="merged">
            <path
              class="line {figure.shows('wires') ? 'grab' : 'muted'}"
              d="M94,{y}h6{joined ? 'h14' : `l10,-9M114,${y}`}L127,{ROW}"
            />
          </Show>
          <Show part="wires">
            <circle class="hollow grab" cx="100" cy={y} r="2.5" />
            <circle class="hollow grab" cx="114" cy={y} r="2.5" />
            <Tap
              box={{ x: 2, y: y - 15, width: 122, height: 30 }}
              label="Wire from view {i + 1} to the doorman"
              pressed={joined}
              ontap={() => switchWire(i)}
            />
          </Show>
        {/each}
        <Show part="merged">
          {@render heading(1)}
          <At x={FIRST + STEP - 3} y={ROW} scale={0.5}><Ticket {word} mask={decoded.mask} /></At>
        </Show>
        <Show part="candidates">
          {const several = $derived(decoded.candidates.length > 1)}
          {@render heading(2)}
          <Arrow from={{ x: 220, y: ROW }} to={{ x: 245, y: ROW }} role="muted" weight="line" />
          <At x={several ? 272 : 294} y={several ? 40 : ROW}>
            <Candidates words={decoded.candidates} columns={2} />
          </At>
        </Show>
        <At x={here - 6} y={FLOOR - 6} scale={0.6}>
          <Doorman stopping={flagged} learned={values.stage === 1} />
        </At>
        <At x={here + (scene.place ? -56 : 52)} y={146}>
          <Card
            anchor={scene.place ? 'end' : 'start'}
            tail={scene.place ? 'right' : 'left'}
            strong
            role={flagged ? 'ink' : 'baseline'}
            text={`${['top score', 'score', 'blocked share'][scene.place]} ${fixed(2)(suspicion)}\n${flagged ? 'Stop!' : 'Go in.'}`}
          />
        </At>
      </At>
      <Show part="candidates">
        <path class="thin dashed grab" d="M{FIRST},{FLOOR}h{2 * STEP}" />
        <Handle
          label="What the doorman judges"
          min={0}
          max={2}
          integer
          format={(place) => STATIONS[place]}
          value={scene.place}
          onchange={(place) => figure.set({ stage: Number(place === 2), pool: place === 1 })}
          x={feet.current}
          y={FLOOR}
          track={{ x: 0, y: FLOOR - 22, width: 340, height: 44 }}
          valueAt={({ x }) => Number(x > FIRST + NUDGE) + Number(x > FIRST + 2 * STEP - NUDGE)}
        />
      </Show>
      <Show part="rates">
        <Label y={228} x={0} anchor="start" strong text="Over all orders" />
        <Chart x={[0, 1.22]} y={scaleBand().domain(['slips', 'false alarms'])} left={82} top={238}>
          {#each bars as { name, role } (name)}<Label y={name} dx={-8} {role} text={name} />{/each}
          <Bars data={bars} x={() => 1} y="name" role="faint" opacity={0.15} thickness={14} />
          <Bars data={bars} x="share" y="name" role={({ role }) => role} thickness={14} />
          {#each bars as { name, role, share } (name)}
            <Label x={1.22} y={name} anchor="end" strong {role} text={percent(1)(share)} />
          {/each}
        </Chart>
      </Show>
      {#snippet controls()}<Show part="threshold">{@render threshold()}</Show>{/snippet}
    </Panel>
  </Show>
  <Show part="wall">
    <Panel
      height={146}
      title="How often each word is flagged"
      label="The flag rate of all 48 words, with the blocked ones outlined."
    >
      <Wall y={24} rates={scene.rates} />
    </Panel>
  </Show>
  <Show part="curves">
    <Panel
      height={280}
      title="Every threshold, by what the doorman judges"
      label="Slips against false alarms at every threshold, with the present setting ringed."
    >
      <TradeOff curves={scene.curves} now={scene} />
      {#snippet controls()}{#if !figure.shows('threshold')}{@render threshold()}{/if}{/snippet}
    </Panel>
  </Show>
</div>
