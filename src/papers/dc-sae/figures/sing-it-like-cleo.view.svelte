<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import CodeCard from '../marks/CodeCard.svelte';
  import Face from '../marks/Face.svelte';
  import Finding from '../marks/Finding.svelte';
  import { billing, LYRICS } from '../marks/labels';
  import Pianist from '../marks/Pianist.svelte';
  import Playable from '../marks/Playable.svelte';
  import Shelf from '../marks/Shelf.svelte';
  import { GUESTS, playerOf, PLAYERS, TUNES, TWINKLE, type Guest } from '../model/music';
  import type { Source } from '../model/swapping';
  import type definition from './sing-it-like-cleo.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** Where each recording's face and stave stand: at the piano, one above the other, or side by side. */
  const PIANO = {
    face: { x: 84, y: 54, scale: 1.5, turn: 8 },
    box: { x: 0, y: 208, width: 340, height: 110 },
  };
  const stacked = (i: number): typeof PIANO => ({
    face: { x: 22, y: 27 + 162 * i, scale: 1, turn: 0 },
    box: { x: 0, y: 46 + 162 * i, width: 340, height: 110 },
  });
  const beside = (i: number): typeof PIANO => ({
    face: { x: 15 + 178 * i, y: 19, scale: 0.72, turn: 0 },
    box: { x: 178 * i, y: 36, width: 162, height: 56 },
  });
  const CARDS = 124;

  const [seated, folded] = $derived([figure.shows('piano'), figure.shows('cards')]);
  const place = $derived(folded ? beside : stacked);
  const second = $derived(figure.shows('same') ? scene.pair[1] : scene.lender);
  const verdict = $derived(
    scene.wrong ? `${scene.wrong} of 8 notes wrong` : `every note right, like ${scene.manner}`,
  );
</script>

{#snippet recording(source: Source, { face, box }: typeof PIANO)}
  <At {...face}><Face player={source.player} /></At>
  {#if !seated}
    <Label
      x={face.x}
      y={face.y}
      dx={folded ? 19 : 28}
      size={folded ? undefined : 16}
      strong
      text={folded
        ? `${PLAYERS[source.player].name}’s ${TUNES[source.tune].short}`
        : billing(source)}
    />
  {/if}
  <Playable
    name={billing(source)}
    {box}
    performance={source.performance}
    lyrics={folded ? undefined : LYRICS[source.tune]}
  />
{/snippet}

<div class="panels">
  <Show part="songs">
    <Panel
      height={320}
      label="Recordings as notes on staves, the two cards that a network makes of each, and a song rebuilt from the cards."
    >
      <Show part="piano"><Pianist /></Show>
      {@render recording(scene.ada, seated ? PIANO : place(0))}
      <Show part="second">{@render recording(second, place(1))}</Show>
      <Show part="cards">
        <path
          class="faint"
          fill-opacity="0.22"
          d="M0,{CARDS}v32q0,8 8,12l52,22v14h-10l31,14l31,-14h-10v-14l52,-22q8,-4 8,-12v-32z"
        />
        <Label
          x={81}
          y={168}
          halo={false}
          role="muted"
          text={values.plain ? 'ordinary network' : 'DC-SAE'}
        />
        <At x={40} y={CARDS}>
          <CodeCard branch="identity" code={scene.ada.codes.identity} name="tune" />
        </At>
        <At x={122} y={CARDS}>
          <CodeCard
            branch="variation"
            code={scene.ada.codes.variation}
            name={values.swap < 0.6 ? 'manner' : undefined}
          />
        </At>
        <g opacity="0.45">
          <At x={215} y={CARDS}>
            <CodeCard branch="identity" code={scene.lender.codes.identity} />
          </At>
        </g>
        <rect class="thin dashed faint" x="260" y={CARDS - 23} width="76" height="46" rx="7" />
        <Chart x={[1, 0]} left={122} right={43} top={CARDS}>
          <Grab {...figure.bind('swap')} y={1}>
            <CodeCard branch="variation" code={scene.lender.codes.variation} name="manner" />
            <rect class="line" x="-40" y="-25" width="80" height="50" rx="8" />
            <g transform="translate(33,-22)scale(0.45)"><Face player={scene.lender.player} /></g>
          </Grab>
        </Chart>
        {#if !values.swap && !figure.shows('guests')}<Label
            x={338}
            y={163}
            anchor="end"
            strong
            role="grab"
            text="← drag"
          />{/if}
        <Label
          x={310}
          y={209}
          anchor="end"
          strong
          role={scene.wrong ? 'harm' : 'ink'}
          text={verdict}
        />
        <Playable
          name="the rebuilt song"
          box={{ x: 0, y: 218, width: 340, height: 101 }}
          performance={scene.rebuilt}
          lyrics={LYRICS[TWINKLE]}
          expected={TUNES[TWINKLE].pitches}
        />
      </Show>
      <Show part="guests">
        {#each Object.keys(GUESTS) as Guest[] as player, i (player)}
          {const x = $derived(214 + 50 * i)}
          <circle
            class="thin grab"
            stroke-width={player === values.player ? 3 : 1}
            cx={x}
            cy="175"
            r="20"
          />
          <At {x} y={176} scale={0.78}><Face player={playerOf(player)} /></At>
          <Tap
            box={{ x: x - 23, y: 152, width: 46, height: 46 }}
            label="Borrow from {GUESTS[player]}"
            pressed={player === values.player}
            ontap={() => figure.set({ player, swap: 1 })}
          />
        {/each}
      </Show>
    </Panel>
  </Show>
  <Show part="shelf">
    <Panel
      height={320}
      label="A shelf of records. Two with the same title have their blue cards pulled together, and their green cards pushed apart."
    >
      <Shelf pair={scene.pair} />
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      label="As reported, a real generator’s numbers split into the piece and the playing, and nudging the second changes who seems to play."
    >
      <Finding />
    </Panel>
  </Show>
</div>
<Show part="network"><div class="controls"><Switch {...figure.bind('plain')} /></div></Show>
