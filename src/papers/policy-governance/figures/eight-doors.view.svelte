<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import type { Point } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Ada from '../marks/Ada.svelte';
  import Book from '../marks/Book.svelte';
  import Desk from '../marks/Desk.svelte';
  import Folder from '../marks/Folder.svelte';
  import Hand from '../marks/Hand.svelte';
  import Hospital from '../marks/Hospital.svelte';
  import Position from '../marks/Position.svelte';
  import RuleChips from '../marks/RuleChips.svelte';
  import Scan from '../marks/Scan.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import Usher from '../marks/Usher.svelte';
  import { LIFETIME, WITH_ETHICS } from '../model/rules';
  import { CHANGE_DAY } from '../model/town';
  import type definition from './eight-doors.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [DESK, BESIDE_DOOR] = [{ x: 284, y: 264 }, 37];
  const plot = (i: number): Point => ({ x: 35 + 85 * (i % 4), y: i < 4 ? 72 : 152 });

  const close = $derived(Boolean(figure.shows('meeting')));
  const covered = $derived(Boolean(figure.shows('covers')));
  const desk = $derived(values.arrangement === 'shared');
  const both = $derived(figure.shows('calendar') && figure.shows('rules'));
  /** With nothing under them, Ada and the desk stand further forward. */
  const forward = $derived(figure.shows('calendar') || figure.shows('rules') ? 0 : 30);
  const day = $derived(figure.bind('day'));
</script>

{#snippet control()}<Choice {...figure.bind('arrangement')} />{/snippet}

<div class="panels">
  <Show part="town">
    <Panel
      controls={figure.shows('arrangement') ? control : undefined}
      height={both ? 376 : 320}
      label="Ada, her cards, and eight hospitals whose doors are open or shut to her."
    >
      <path class="faint" fill-opacity="0.3" d="M0,72h340v3H0zM0,152h340v3H0z" />
      {#each scene.doors as { open, wrong }, i (i)}
        <At {...plot(i)}>
          <Hospital {open} {wrong} {covered} />
          {#if desk}<At x={BESIDE_DOOR}><Usher /></At>{/if}
        </At>
      {/each}

      {#if desk}
        <At {...DESK} dy={forward}><Desk /></At>
        <At x={152} y={190 + forward / 2}>
          {#if scene.open}
            <Ticket width={136} height={42} text={`Ada’s key, brain\nscans, ${LIFETIME} minutes`} />
          {:else}
            <Ticket width={136} height={42} text="no ticket" absent />
          {/if}
        </At>
      {:else}
        <Show part="notice">
          <At x={278} y={216 + forward}>
            {#if covered}
              {#each [-206, -121, -36, 46] as x (x)}
                <Arrow
                  from={{ x: x / 5, y: -38 }}
                  via={[{ x, y: -50 }]}
                  to={{ x, y: -86 }}
                  curved
                  dashed
                  weight="thin"
                  role="method"
                />
              {/each}
            {/if}
            <g class="method" transform="rotate(3)">
              <path class="hollow" d="M-58,-36h102l14,14v58h-116zM44,-36v14h14" />
              <path d="M-58,-36h7v72h-7z" />
            </g>
            <Label x={3} y={-19} role="muted" text="Day {CHANGE_DAY}" />
            <Label
              x={3}
              y={9}
              strong
              role="method"
              text={values.rules.includes('ethics') ? 'Ethics approval\nneeded' : 'New rules'}
            />
          </At>
        </Show>
      {/if}
      {#each scene.doors as { updated }, i (i)}
        <At
          {...desk ? DESK : plot(i)}
          dx={desk ? 0 : BESIDE_DOOR}
          dy={desk ? forward - 25 : 0}
          scale={desk ? 1.25 : 1}
        >
          <Book {updated} />
        </At>
      {/each}

      <At
        x={close ? 62 : 38 + forward / 6}
        y={close ? 316 : 264 + 1.5 * forward}
        scale={close ? 1.1 : 0.64 + forward / 200}
      >
        <Ada />
      </At>
      <At x={close ? 134 : 80 + forward / 8} y={close ? 262 : 246 + 1.3 * forward}>
        <Hand spread={close} />
      </At>
      <Show part="meeting">
        <At x={296} y={216}><Scan /></At>
        <Label
          x={plot(6).x + BESIDE_DOOR}
          y={plot(6).y}
          dx={-26}
          dy={17}
          anchor="middle"
          pointing
          text="rule book"
        />
        <Label x={296} y={274} text="brain scans" />
        <Label x={134} y={188} anchor="start" strong text="Ada’s cards" />
      </Show>
      <Show part="papers">
        <At x={183} y={243 + forward}><Folder {...figure.bind('papers')} /></At>
      </Show>

      <Show part="calendar">
        <Chart x={[day.min, day.max]} left={76} right={22} top={284} bottom={both ? 92 : 36}>
          {#snippet children({ box })}
            <path class="line faint" d="M{box.x},{box.y}h{box.width}" />
            <Label dx={-74} anchor="start" strong size={15} text="Day {values.day}" />
            <Label x={CHANGE_DAY} dy={26} pointing role="method" text="rules change" />
            <Grab {...day} y={0} />
          {/snippet}
        </Chart>
      </Show>
      <Show part="rules">
        <At y={both ? 338 : 284}>
          <RuleChips names={WITH_ETHICS} {...figure.bind('rules')} />
          <Label
            x={170}
            y={26}
            strong
            text={desk
              ? `Edits at the desk: ${scene.edits}. At the doors: 0.`
              : `Edits at the doors: ${scene.edits * scene.doors.length}`}
          />
        </At>
      </Show>
    </Panel>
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
