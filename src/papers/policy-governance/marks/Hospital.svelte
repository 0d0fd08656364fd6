<!-- A hospital, 62 wide and 68 high, from the middle of its doorstep. The whole building takes the colour of its answer. -->
<script lang="ts">
  interface Props {
    open: boolean;
    wrong?: boolean;
    /** Hides its answer. */
    covered?: boolean;
  }
  let { open, wrong = false, covered = false }: Props = $props();

  const PAINTS = {
    open: { wall: '#fffaf0', wing: '#efe3cb', trim: '#0b8a68' },
    shut: { wall: '#bcc3cd', wing: '#a0a9b6', trim: '#566070' },
    wrong: { wall: '#ffb680', wing: '#f5904d', trim: '#b8430a' },
    covered: { wall: '#e4e2ea', wing: '#c9c8d6', trim: '#6d7490' },
  };
  const paint = $derived(PAINTS[covered ? 'covered' : wrong ? 'wrong' : open ? 'open' : 'shut']);
  const lit = $derived(open && !covered);
</script>

<g fill={paint.trim} stroke-linecap="round">
  <path fill={paint.wing} d="M-29,0v-46h58v46z" />
  <path fill={paint.wall} d="M-17,0v-62h34v62z" />
  <path
    d="M-31,-45l3,-6h11v6zM31,-45l-3,-6h-11v6zM-20,-61l4,-7h32l4,7zM-2.5,-57h5v5h5v5h-5v5h-5v-5h-5v-5h5zM-15,0v-33h-3l3,-5h30l3,5h-3v33zM-29,0v-3h58v3z"
  />
  <path
    fill={lit ? '#ffd766' : '#4a5468'}
    stroke={paint.wall}
    stroke-width="0.8"
    d="M-26.5,-40h7v5h-7zm0,5h7v5h-7zm0,11h7v5h-7zm0,5h7v5h-7zM19.5,-40h7v5h-7zm0,5h7v5h-7zm0,11h7v5h-7zm0,5h7v5h-7z"
  />
  {#if covered}
    <path fill="none" stroke="#fff" stroke-width="3" d="M-5,-22a5,5 0 1 1 8,4q-3,2 -3,5m0,6v.1" />
  {:else if open}
    <path fill="#ffe58f" d="M-13,0v-31h26v31l10,10h-46z" />
    <path fill="#fff6d1" d="M-9,0v-27h18v27l5,10h-28z" />
    <path d="M-13,-31l-5,3v32l5,-4zM13,-31l5,3v32l-5,-4z" />
  {:else}
    <path stroke="#8d97a6" d="M-12,-29h24m-24,5h24m-24,5h24m-24,5h24m-24,5h24m-24,5h24" />
    <path fill="#fff" d="M-8,-19h16v5h-16z" />
  {/if}
  {#if wrong && !covered}
    <circle cx="25" cy="-59" r="10.5" stroke="#fff" stroke-width="1.5" />
    <path stroke="#fff" stroke-width="3" d="M21,-63l8,8m0,-8l-8,8" />
  {/if}
</g>
