<!-- The eight hospitals and their roads. Each keeps a rule book, or has an usher and a road to the one desk. -->
<script lang="ts">
  import { travel } from '../../../charts/motion.svelte';
  import Book from './Book.svelte';
  import Desk from './Desk.svelte';
  import Hospital from './Hospital.svelte';
  import { placed, type Shot, type Spot } from './shots';
  import Usher from './Usher.svelte';

  interface Props {
    shot: Shot;
    doors: { open: boolean; wrong: boolean; updated: boolean }[];
    shared: boolean;
    covered: boolean;
  }
  let { shot, doors, shared, covered }: Props = $props();

  const id = $props.id();
  const { hospitals, desk } = $derived(shot);
  const gathered = travel(() => Number(shared));

  const roads = $derived(
    shared
      ? hospitals.map(([x, y]) => `M${x},${y}Q${x},${y + 26} ${desk[0]},${desk[1] - 16}`).join('')
      : [0, 4].map((i) => `M0,${hospitals[i][1] + 6 * hospitals[i][2]}H340`).join(''),
  );

  /** A book's place, on its way from its hospital to the desk's counter. */
  function shelf([x, y, size]: Spot): Spot {
    const from = [x + 31 * size, y + 5 * size, 0.9 * size];
    const to = [desk[0], desk[1] - 26 * desk[2], 1.25 * desk[2]];
    return from.map((start, i) => start + gathered.current * (to[i] - start)) as Spot;
  }
</script>

<defs><g {id}><Usher /></g></defs>
<path fill="none" stroke="#ecd9a9" stroke-width={14 * hospitals[0][2]} d={roads} />
{#if shared}
  <ellipse fill="#ecd9a9" cy="-10" rx="74" ry="30" transform={placed(desk)} />
{/if}
{#each doors as { open, wrong }, i (i)}
  <g transform={placed(hospitals[i])}>
    <Hospital {open} {wrong} {covered} />
    {#if shared}<use href="#{id}" transform="translate(29,8)scale(1.15)" />{/if}
  </g>
{/each}
{#if shared}<g transform={placed(desk)}><Desk /></g>{/if}
{#each doors as { updated }, i (i)}
  <g transform={placed(shelf(hospitals[i]))}><Book {updated} /></g>
{/each}
