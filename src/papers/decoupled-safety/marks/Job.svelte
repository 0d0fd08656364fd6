<!-- One of a safeguard's jobs: chained to the banned word on its left, or also fed from its right. -->
<script lang="ts">
  interface Props {
    y: number;
    name: string;
    does: string;
    freed?: boolean;
    /** The reader may tap it. */
    live?: boolean;
  }
  let { y, name, does, freed, live }: Props = $props();

  const tie = $derived(`M52,100C80,100 66,${y} 100,${y}`);
</script>

{#if freed}
  <path class="faint thin" d={tie} />
  <g class="method">
    <path class="line" d="M240,{y}h20" />
    <path d="M275,{y - 5}h-5v-3h-7q-7,0-7,8t7,8h7v-3h5v-3h-5v-4h5z" />
  </g>
{:else}
  <g class="baseline" stroke-linecap="round">
    <path class="thin" stroke-width="7" stroke-dasharray="4 10" d={tie} />
    <path class="thin" color="var(--page)" stroke-width="3" stroke-dasharray="4 10" d={tie} />
    <path class="thin" stroke-width="2" stroke-dasharray="0 5 8 1" stroke-linecap="butt" d={tie} />
  </g>
{/if}
<rect
  class="wash"
  stroke={live ? 'var(--grab)' : 'var(--rule)'}
  stroke-width="1.5"
  x="100"
  y={y - 21}
  width="140"
  height="42"
  rx="8"
/>
<g text-anchor="middle">
  <text class={['strong', freed ? 'method' : 'ink']} x="170" y={y - 3.5}>{name}</text>
  <text class={freed ? 'method' : 'muted'} x="170" y={y + 13.5}>{does}</text>
</g>
