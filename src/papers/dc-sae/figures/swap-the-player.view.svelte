<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Fader from '../marks/Fader.svelte';
  import { GUESTS, keysOf, PLAYERS, TUNES, type Guest } from '../model/music';
  import { billing } from '../marks/labels';
  import PlayableRoll from '../marks/PlayableRoll.svelte';
  import type definition from './swap-the-player.figure';
  import { ROWS, type Row } from '../model/swapping';
  import SwapTable from '../marks/SwapTable.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { studio, swaps, row, column, left, right, performance, wanted, heard } = $derived(
    figure.scene,
  );
  const worked = $derived(heard.tune === wanted.tune && heard.player === wanted.player);
  const expected = $derived(TUNES[wanted.tune].pitches);
  const slips = $derived(keysOf(performance).filter((key, n) => key !== expected[n]).length);

  const pick = (i: number, j: number): void =>
    figure.set({
      tune: Object.keys(ROWS)[i] as Row,
      player: Object.keys(GUESTS)[j] as Guest,
      identity: 0,
      variation: 1,
    });
</script>

<div class="panels">
  <Panel
    height={342}
    label="Two recordings as piano rolls, each with a row of identity features and a row of variation features. Two faders mix the rows, and the mix is decoded into a third roll."
  >
    {#each [left, right] as source, side (side)}
      <text class="strong" x={side * 340} y="14" text-anchor={side ? 'end' : 'start'}>
        {billing(source)}
      </text>
      <PlayableRoll
        name={billing(source)}
        box={{ x: side * 176, y: 22, width: 164, height: 66 }}
        performance={source.performance}
        role="muted"
        showTune={source.tune === wanted.tune}
        showManner={source.player === wanted.player}
      />
    {/each}
    <Fader
      control={figure.bind('identity')}
      name="identity: which tune"
      role="method"
      codes={[left.codes.identity, right.codes.identity]}
      y={124}
    />
    <Fader
      control={figure.bind('variation')}
      name="variation: how it is played"
      role="safe"
      codes={[left.codes.variation, right.codes.variation]}
      y={174}
      hint="slide"
    />
    <Arrow role="muted" weight="thin" from={{ x: 170, y: 188 }} to={{ x: 170, y: 207 }} />
    <text class={['strong', { harm: !worked }]} x="170" y="224" text-anchor="middle">
      {#if worked}
        <tspan class="method">{TUNES[heard.tune].name}</tspan>, in
        <tspan class="safe">{PLAYERS[heard.player].name}’s manner</tspan>
        {#if slips}<tspan class="harm">({slips} of 8 notes off)</tspan>{/if}
      {:else}
        Garbled: nearest to {billing(heard)}
      {/if}
    </text>
    <PlayableRoll
      name="the mix"
      box={{ x: 0, y: 232, width: 340, height: 108 }}
      {performance}
      {expected}
      showTune
      showManner
    />
  </Panel>

  <Panel
    height={342}
    title="Each of Ada’s tunes in each manner: tap one"
    label="A table of fifteen swaps. Each row takes its identity from one of Ada’s recordings, and each column its variation from another player’s London Bridge. A cross marks a swap that failed."
  >
    <SwapTable {studio} {swaps} {row} {column} onpick={pick} />
  </Panel>
</div>
<div class="controls"><Switch {...figure.bind('plain')} /></div>
