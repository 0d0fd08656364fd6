<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Ada from '../marks/Ada.svelte';
  import Folder from '../marks/Folder.svelte';
  import Hand from '../marks/Hand.svelte';
  import Land from '../marks/Land.svelte';
  import Notice from '../marks/Notice.svelte';
  import OpenBook from '../marks/OpenBook.svelte';
  import Position from '../marks/Position.svelte';
  import Post from '../marks/Post.svelte';
  import Scan from '../marks/Scan.svelte';
  import { placed, SHOTS, type Shot } from '../marks/shots';
  import Snail from '../marks/Snail.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import Town from '../marks/Town.svelte';
  import { LIFETIME } from '../model/rules';
  import { CHANGE_DAY } from '../model/town';
  import type definition from './eight-doors.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const close = $derived(Boolean(figure.shows('meeting')));
  const covered = $derived(Boolean(figure.shows('covers')));
  const dated = $derived(Boolean(figure.shows('calendar')));
  const shared = $derived(values.arrangement === 'shared');
  const late = $derived(shared && values.day >= CHANGE_DAY && !scene.doors[0].updated);
  const day = $derived(figure.bind('day'));

  function viewpoint(): Shot {
    if (close) return SHOTS.door;
    if (dated) return shared ? SHOTS.square : SHOTS.streets;
    if (figure.shows('rules')) return SHOTS.book;
    if (!shared) return SHOTS.post;
    return figure.shows('papers') ? SHOTS.counter : SHOTS.opening;
  }
  const camera = travel(viewpoint);
  const shot = $derived(camera.current);
  const wording = $derived(dated ? 'ticket' : `Ada’s key, brain\nscans, ${LIFETIME} minutes`);
</script>

{#snippet control()}<Choice {...figure.bind('arrangement')} />{/snippet}

{#snippet book()}<OpenBook
    {...figure.bind('rules')}
    atDesk={shared ? scene.edits : 0}
    atDoors={shared ? 0 : scene.edits * scene.doors.length}
  />{/snippet}

<div class="panels">
  <Show part="town">
    <Panel
      controls={figure.shows('arrangement') ? control : undefined}
      height={320}
      label="Ada, her cards, and eight hospitals whose doors are open or shut to her."
    >
      <Land horizon={shot.horizon} dusk={late}>
        <Town {shot} doors={scene.doors} {shared} {covered} />
        <Show part="covers"><Post /></Show>
        <Show part="meeting">
          <g transform="translate(210,156)scale(.66)"><Scan /></g>
          <g class="strong" text-anchor="middle">
            <text x="210" y="202">scans</text>
            <text x="302" y="247">rule book</text>
            <text x="70" y="112" font-size="20">Ada</text>
          </g>
        </Show>
        <g transform={placed(shot.ada)}><Ada /><Hand spread={close} /></g>
        {#if shared}
          <g transform={placed(shot.ticket)}>
            <Ticket
              width={dated ? 76 : 136}
              height={dated ? 34 : 44}
              text={scene.open ? wording : 'no ticket'}
              absent={!scene.open}
            />
          </g>
          {#if late}<g transform="translate(300,268)"><Snail /></g>{/if}
        {:else}
          <Show part="notice">
            <g transform={placed(dated ? [262, 238, 1] : [228, 264, 1.45])}>
              <Notice ethics={values.rules.includes('ethics')} />
            </g>
          </Show>
        {/if}
        <Show part="papers">
          <g transform={placed(shot.papers)}><Folder {...figure.bind('papers')} /></g>
        </Show>
        <Show part="calendar">
          <rect fill="#fffaf0" y="276" width="340" height="44" />
          <text class="strong" x="10" y="299" font-size="15">Day {values.day}</text>
          <Chart x={[day.min, day.max]} left={80} right={24} top={293} bottom={27}>
            {#snippet children({ box, x })}
              <path
                class="line faint"
                d="M{box.x},{box.y}h{box.width}M{x(CHANGE_DAY)},{box.y - 5}v10"
              />
              <text class="method" x={x(CHANGE_DAY)} y="314" text-anchor="middle">
                rules change
              </text>
              <Grab {...day} y={0} />
            {/snippet}
          </Chart>
        </Show>
      </Land>
      {#if !dated}<Show part="rules">
          <g transform="translate(0,202)">{@render book()}</g>
        </Show>{/if}
    </Panel>
    <!-- The calendar takes the open book's place in the town. -->
    {#if dated}<Show part="rules">
        <Panel height={116} label="The rule book, and the edits that its changes cost.">
          {@render book()}
        </Panel>
      </Show>{/if}
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      label="The paper’s position: deciding and opening are separate parts, and only a ticket passes between them."
    >
      <Position />
    </Panel>
  </Show>
</div>
