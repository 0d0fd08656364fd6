<!-- Up to eight recordings in two rows, each with its player and its tune. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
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
</script>

{#each takes as take, i (i)}
  {const x = (WIDTH + GUTTER) * (i % COLUMNS)}
  {const y = $derived(top + (height + GUTTER) * Math.floor(i / COLUMNS))}
  {const misfit = $derived(name !== undefined && !fits(name, take))}
  <Band
    x={[x, x + WIDTH]}
    y={[y, y + height]}
    round={7}
    role={misfit ? 'harm' : 'faint'}
    outlined={misfit}
  />
  <At x={x + (tall ? 22 : 14)} y={y + (tall ? 28 : 15)} scale={tall ? 0.95 : 0.58}>
    <Face player={take.player} />
  </At>
  {#if tall}<Label
      x={x + 44}
      y={y + 28}
      anchor="start"
      halo={false}
      text={PLAYERS[take.player].name}
    />{/if}
  <Label
    x={x + (tall ? 7 : 29)}
    y={y + (tall ? 60 : 13)}
    anchor="start"
    halo={false}
    text={TUNES[take.tune].short}
  />
  <Playable
    name="{i + 1}: {billing(take)}"
    box={{ x: x + 4, y: y + height - stave - 3, width: WIDTH - 7, height: stave }}
    performance={take.performance}
  />
{/each}
