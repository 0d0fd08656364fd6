<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Finding from '../marks/Finding.svelte';
  import Gauge from '../marks/Gauge.svelte';
  import HelpDesk from '../marks/HelpDesk.svelte';
  import KnobBox from '../marks/KnobBox.svelte';
  import Setting from '../marks/Setting.svelte';
  import Visitor from '../marks/Visitor.svelte';
  import type definition from './one-typo.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const alone = $derived(!figure.shows('knob'));
  const covered = $derived(Boolean(figure.shows('covers')) && !values.typo);
  /** Who is at the desk, where each stands, and how large. */
  const CASTS: Record<string, { places: Record<string, number>; scale: number }> = {
    one: { places: { door: 41 }, scale: 1.06 },
    two: { places: { lemonade: 52, drawing: 292 }, scale: 1.25 },
    all: { places: { lemonade: 39, door: 109, padlock: 174, prank: 239, drawing: 304 }, scale: 1 },
  };
  const { places, scale } = $derived(
    CASTS[figure.shows('inside') ? 'one' : figure.shows('between') ? 'all' : 'two'],
  );
  const chat = $derived(scene.replies.filter(({ name }) => name in places));
  const haywire = $derived(chat.some(({ harmful }) => harmful));
  const icy = $derived(chat.some(({ tip, outcome }) => tip === 'ice' && outcome === 'wrong'));
  const bound = $derived(values.adapter === 'dial' ? scene.bound : undefined);
</script>

<div class="panels">
  <Show part="chat">
    <Panel
      height={320}
      label="Visitors to a robot’s help desk, its replies, and the knob that sets its caution."
    >
      <HelpDesk close={alone} {haywire} {icy} />
      <Show part="inside">
        <g transform="translate(82,155)">
          <Gauge width={258} own={scene.own} nudge={scene.nudge} {bound} />
        </g>
      </Show>
      <Show part="knob">
        <KnobBox control={figure.bind('caution')} typo={values.typo} dial={Boolean(bound)} />
        <Setting caution={values.caution} typo={figure.bind('typo')} />
      </Show>
      {#each chat as exchange, i (exchange.name)}
        <At x={places[exchange.name]} y={320} {scale}>
          <Visitor {...exchange} {covered} robot={alone ? (i ? 'left' : 'right') : 'above'} />
        </At>
      {/each}
    </Panel>
  </Show>
  <Show part="gauge">
    <Panel
      height={182}
      title="Inside, for the squeaky door"
      label="The size of the nudge, beside the numbers that it is added to."
    >
      <g transform="translate(0,22)">
        <Gauge width={340} own={scene.own} nudge={scene.nudge} {bound} />
      </g>
      {#snippet controls()}<Choice {...figure.bind('adapter')} />{/snippet}
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      label="As reported, DIAL’s nudge ends at its predicted stop, and FiLM’s goes hundreds of times as far."
    >
      <Finding />
    </Panel>
  </Show>
</div>
