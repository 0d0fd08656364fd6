<!-- Up to eight recordings in two rows, each with its player and its tune. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { PLAYERS, TUNES, type Labels, type Performance } from '../model/music';
  import { fits, type Name } from '../model/naming';
  import Face from './Face.svelte';
  import { billing } from './labels';
  import Playable from './Playable.svelte';

  interface Props {
    takes: (Labels & { performance: Performance })[];
    top: number;
    /** Of one recording. A tall one has room for its player's name. */
    height: number;
    /** Recordings that it does not fit are marked. */
    name?: Name;
  }
  let { takes, top, height, name }: Props = $props();

  const [COLUMNS, WIDTH, GUTTER] = [4, 82, 4];
  const tall = $derived(height > 90);
  const stave = $derived(tall ? 40 : 28);
  const rowAt = (i: number, pitch: number): number =>
    top + (pitch + GUTTER) * Math.floor(i / COLUMNS);
  /** All the cards are laid out alike, and change together. */
  const card = travel(() =>
    tall
      ? { height, face: [22, 28], scale: 0.95, title: [7, 64.5] }
      : { height, face: [14, 15], scale: 0.58, title: [29, 17.5] },
  );
  const { face, scale, title } = $derived(card.current);
</script>

{#each takes as take, i (i)}
  {const x = (WIDTH + GUTTER) * (i % COLUMNS)}
  {const y = $derived(rowAt(i, height))}
  {const misfit = $derived(name !== undefined && !fits(name, take))}
  <g transform="translate({x},{tenth(rowAt(i, card.current.height))})">
    <rect
      class={misfit ? 'harm' : 'faint'}
      fill-opacity="0.12"
      stroke={misfit ? 'currentColor' : undefined}
      width={WIDTH}
      height={tenth(card.current.height)}
      rx="7"
    />
    <g transform="translate({face.map(tenth).join()})scale({scale.toFixed(3)})">
      <Face player={take.player} />
    </g>
    {#if tall}<text x="44" y="32.5">{PLAYERS[take.player].name}</text>{/if}
    <text transform="translate({title.map(tenth).join()})">{TUNES[take.tune].short}</text>
  </g>
  <Playable
    name="{i + 1}: {billing(take)}"
    box={{ x: x + 4, y: y + height - stave - 3, width: WIDTH - 7, height: stave }}
    performance={take.performance}
  />
{/each}
