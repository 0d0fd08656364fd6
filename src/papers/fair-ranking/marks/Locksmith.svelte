<!-- The locksmith, 125 units high, on the middle of his bottom edge. He is rained on until somebody comes. -->
<script lang="ts">
  import { SIGNS } from './glyphs';

  let { glad }: { glad: boolean } = $props();
</script>

<path fill="#566bad" d="M-38 0q0-44 38-44t38 44z" />
<path fill="#9a6430" d="M-21 0v-41h5v12h32v-12h5V0z" />
<g transform={glad ? 'translate(0,-64)rotate(6)' : 'translate(-2,-57)rotate(-11)'}>
  <path fill="#f7cfa8" d="M0-26a26 26 0 1 0 .1 0zM-26-5a6 6 0 1 0 .1 0zM26-5a6 6 0 1 0 .1 0z" />
  <path fill="#9a6430" d="M-27-13q0-20 27-20t27 20l-30-3q-20 0-34 5z" />
  <g fill="none" stroke="#33262a" stroke-width="2" stroke-linecap="round">
    {#if glad}
      <path d="M-15-3q5-7 10 0M5-3q5-7 10 0" />
      <path fill="#8f2b33" d="M-9 13h18a9 9 0 0 1-18 0z" />
    {:else}
      <path d="M-17-5q7-1 11-6M17-5q-7-1-11-6M-7 21q7-7 14 0" />
      <path stroke-width="5.5" d="M-10-1v1M10-1v1" />
    {/if}
  </g>
  <path fill="#fff" stroke="#a9afb7" d="M0 6q-13-3-18 10q12 2 18-5q6 7 18 5Q13 3 0 6z" />
  <circle fill="#eda583" cy="4" r="4.5" />
  {#if !glad}<path fill="#4aa8e0" d="M16 1q7 9 2 11t-2-11z" />{/if}
</g>
<g transform={glad ? 'translate(-35,-44)rotate(-100)' : 'translate(-4,-14)rotate(12)'}>
  <path
    fill="#f2b632"
    stroke="#7a5214"
    stroke-width=".4"
    fill-rule="evenodd"
    transform="scale(3)"
    d={SIGNS[7]}
  />
  <circle fill="#f7cfa8" cx="-23" cy="-1" r="7" />
</g>
{#if !glad}
  <path
    fill="#666e79"
    d="M-26-104a10 10 0 0 1 0-20a16 16 0 0 1 28-6a13 13 0 0 1 22 6a10 10 0 0 1 0 20z"
  />
  <path
    stroke="#4a90c4"
    stroke-width="2"
    stroke-linecap="round"
    d="M-28-99l-2 7m14-8l-2 6m16-6l-1 5m15-5l-2 6m15-5l-2 7m9 5l-2 7m-66-4l-2 7m74 8l-2 7"
  />
{/if}
