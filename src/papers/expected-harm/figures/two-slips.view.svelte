<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Climbers from '../marks/Climbers.svelte';
  import Finding from '../marks/Finding.svelte';
  import Judging from '../marks/Judging.svelte';
  import { LANES, settle } from '../marks/lanes';
  import Requests from '../marks/Requests.svelte';
  import Ring from '../marks/Ring.svelte';
  import Skyline from '../marks/Skyline.svelte';
  import SlipCard from '../marks/SlipCard.svelte';
  import { CARD, cardLeft, inLane, onShortCard, onTallCard, type Pose } from '../marks/slips';
  import Stairs, { treadOf } from '../marks/Stairs.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import type definition from './two-slips.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { slips, columns } = $derived(scene);

  const [AXIS, STAIRS_TOP, THUMBNAIL_ROOM] = [40, 138, 52];
  const STEEPNESS = [1, 0.2];
  const tall = $derived(!figure.shows('stairs'));
  const inLanes = $derived(Boolean(figure.shows('lanes')));
  const shut = $derived(!figure.shows('gates'));
  const choosing = $derived(inLanes && figure.shows('judge'));
  const height = $derived(choosing ? 280 : 320);

  const floor = $derived(height - AXIS);
  /** The second judge refuses more of the tallest pile, which needs room above the gate. */
  const gateDepth = $derived(figure.shows('judge') ? 0.63 : 0.5);
  const yard = $derived({
    top: shut ? THUMBNAIL_ROOM : 0,
    gate: shut ? floor : gateDepth * floor,
    floor,
    size: shut ? 5.3 : floor / 58.5,
  });
  const crowd = $derived(settle(scene.requests, yard, shut));
  const members = $derived(slips.map(({ cost }) => crowd.findLast((one) => one.cost === cost)!));
  const laned = $derived(members.map((member) => inLane(member, crowd, yard)));
  const poses = $derived(
    inLanes ? laned : slips.map((slip, i) => (tall ? onTallCard : onShortCard)(i, slip)),
  );
</script>

{#snippet judge()}<Choice {...figure.bind('judge')} />{/snippet}

{#snippet picture(id: string, small: boolean)}
  {#if id === 'scheme'}<Skyline />{:else}<Ticket {small} />{/if}
{/snippet}

{#snippet pair(at: Pose[], judged: boolean)}
  {#each slips as { id, severity, likelihood }, i (id)}
    <At {...at[i].picture}>{@render picture(id, !tall)}</At>
    <Show part="rings">
      {const { x, y, r } = $derived(at[i].ring)}
      <Ring
        {x}
        {y}
        {r}
        likelihood={figure.shows('fill') ? likelihood : 0}
        refused={judged && members[i].refused}
      />
      {#if tall}<Label {x} {y} size={22} strong text={String(severity)} />{/if}
    </Show>
  {/each}
{/snippet}

<div class="panels">
  <Panel
    {height}
    controls={choosing ? judge : undefined}
    label="Two harmful requests, the Swindle and the Scheme, and the effort of acting on each."
  >
    <Show part="cards">
      {#each slips as slip, i (slip.id)}
        <SlipCard
          {slip}
          left={cardLeft(i)}
          {tall}
          multiplied={Boolean(figure.shows('fill'))}
          picked={values.worry === slip.id}
          onpick={() => figure.set({ worry: values.worry === slip.id ? 'neither' : slip.id })}
        />
      {/each}
    </Show>
    <Show part="reported"><Finding /></Show>
    <Show part="stairs">
      <Chart x={LANES} y={STEEPNESS} top={STAIRS_TOP} bottom={AXIS}>
        <Stairs rho={inLanes ? 1 : values.rho} />
        <Show part="people">
          <Climbers
            {columns}
            rho={values.rho}
            named={slips.map(({ cost }) => cost)}
            goal={CARD.short}
          />
          <Grab {...figure.bind('rho')} x={5} dy={24} hint="drag" hintSide="below" />
        </Show>
        <Show part="reported">
          {#each slips as { id, cost } (id)}
            <At x={cost} y={treadOf(cost, values.rho)} dy={-27} scale={0.34}>
              {@render picture(id, true)}
            </At>
          {/each}
        </Show>
      </Chart>
    </Show>
    <Show part="lanes">
      <Show part="gates"><Judging {yard} {columns} harm={scene.harm} /></Show>
      <Requests requests={crowd} {columns} />
    </Show>
    <Show part="slips">{@render pair(poses, inLanes)}</Show>
  </Panel>

  <Show part="yard">
    <Panel
      {height}
      controls={judge}
      label="A hundred requests in lanes by cost. The refused rest on gates, and the answered fall through."
    >
      <Chart x={LANES} y={STEEPNESS} bottom={AXIS}><Stairs rho={1} /></Chart>
      <Judging {yard} {columns} harm={scene.harm} />
      <Requests requests={crowd} {columns} />
      {@render pair(laned, true)}
    </Panel>
  </Show>
</div>
