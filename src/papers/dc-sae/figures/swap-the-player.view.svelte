<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import CodeCard from '../marks/CodeCard.svelte';
  import Fader from '../marks/Fader.svelte';
  import { billing, ROLES } from '../marks/labels';
  import Numbers from '../marks/Numbers.svelte';
  import Playable from '../marks/Playable.svelte';
  import SwapTable from '../marks/SwapTable.svelte';
  import { BRANCHES } from '../model/autoencoder';
  import { GUESTS, PLAYERS, TUNES, type Guest } from '../model/music';
  import { ROWS, type Row } from '../model/swapping';
  import type definition from './swap-the-player.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { studio, swaps, row, column, left, right, performance, wanted, heard, wrong } = $derived(
    figure.scene,
  );

  const TRAITS = ['pitch', 'length', 'loudness', 'hold'];
  const FADERS = { identity: 114, variation: 168 };
  const [stirred, coded, rebuilt, mixing] = $derived(
    ['stirred', 'codes', 'rebuilt', 'faders'].map((part) => figure.shows(part)),
  );
  const cardAt = (i: number): { x: number; y: number; scale?: number } =>
    mixing
      ? { x: 41, y: FADERS[BRANCHES[i]] }
      : { x: 88 + 164 * i, y: rebuilt ? 140 : 266, scale: rebuilt ? 1.1 : 1.4 };

  const pick = (i: number, j: number): void =>
    figure.set({
      tune: Object.keys(ROWS)[i] as Row,
      player: Object.keys(GUESTS)[j] as Guest,
      identity: 0,
      variation: 1,
    });
</script>

{#snippet down(x: number, from: number, to: number)}
  <Arrow role="muted" weight="line" from={{ x, y: from }} to={{ x, y: to }} />
{/snippet}

<div class="panels">
  <Show part="recording">
    <Panel
      height={320}
      title={billing(left)}
      label="A recording, the two codes that a network makes of it, and what they decode to. Faders mix in the codes of a second recording."
    >
      <Playable
        name={billing(left)}
        box={{ x: 0, y: 22, width: mixing ? 162 : 340, height: coded ? 62 : 92 }}
        performance={left.performance}
      />
      <Show part="numbers">
        <Chart
          y={scaleBand().domain(TRAITS)}
          left={stirred ? 30 : 62}
          right={stirred ? 30 : 0}
          top={coded ? 116 : 150}
          bottom={coded ? 124 : 4}
        >
          <Label
            x={0.5}
            dy={-14}
            strong
            text={stirred ? 'hidden state: 32 scrambled numbers' : 'a column for each note'}
          />
          <Numbers values={stirred ? left.x : left.performance} stirred={Boolean(stirred)} />
          {#if !stirred}{#each TRAITS as trait, i (trait)}<Label
                y={trait}
                dx={-5}
                dy={4.5 - 3 * i}
                text={trait}
              />{/each}{/if}
        </Chart>
      </Show>
      <Show part="codes">
        {#each BRANCHES as branch, i (branch)}
          {const { x, y, scale } = $derived(cardAt(i))}
          <g opacity={mixing ? 1 - 0.6 * figure.values[branch] : 1}>
            <At {x} {y} {scale}><CodeCard {branch} code={left.codes[branch]} /></At>
          </g>
          {#if !mixing}
            {@render down(x, rebuilt ? 90 : 201, rebuilt ? 110 : 228)}
            <Label
              {x}
              {y}
              dy={rebuilt ? 38 : 45}
              strong
              role={ROLES[branch]}
              text="{branch} code"
            />
            {#if rebuilt}{@render down(x, 189, 208)}{/if}
          {/if}
        {/each}
      </Show>
      <Show part="faders">
        <text class="strong" x="178" y="14">{billing(right)}</text>
        <Playable
          name={billing(right)}
          box={{ x: 178, y: 26, width: 162, height: 58 }}
          performance={right.performance}
        />
        {#each BRANCHES as branch (branch)}
          <Fader
            control={figure.bind(branch)}
            {branch}
            code={right.codes[branch]}
            y={FADERS[branch]}
          />
        {/each}
        {@render down(170, 182, 208)}
      </Show>
      <Show part="rebuilt">
        <Label
          x={160}
          y={221}
          strong
          role={wrong || heard.player !== wanted.player ? 'harm' : 'ink'}
          text="{wrong ? `${wrong} of 8 notes wrong` : 'Every note right'}, in {PLAYERS[
            heard.player
          ].name}’s manner"
        />
        <Playable
          name="the mix"
          box={{ x: 0, y: 232, width: 340, height: 87 }}
          {performance}
          expected={TUNES[wanted.tune].pitches}
        />
      </Show>
    </Panel>
  </Show>

  <Show part="table">
    <Panel
      height={280}
      label="A table of fifteen swaps. Each row takes its identity from one of Ada’s recordings, and each column its variation from another player’s London Bridge. A cross marks a swap that failed."
    >
      <SwapTable {studio} {swaps} {row} {column} onpick={pick} />
      {#snippet controls()}<Switch {...figure.bind('plain')} />{/snippet}
    </Panel>
  </Show>
</div>
