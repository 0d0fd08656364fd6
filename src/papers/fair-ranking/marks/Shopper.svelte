<!-- The phone’s owner, 120 units high around 0,0. A newcomer wears a sun hat. -->
<script lang="ts">
  import { SKINS } from './street';

  let { newcomer, glad }: { newcomer: boolean; glad: boolean } = $props();
</script>

<path
  fill={newcomer ? '#33262a' : '#8a4226'}
  d="M-35-20a35 37 0 0 1 70 0q0 22 6 36q-41 14-82 0q6-14 6-36z"
/>
<path fill={newcomer ? '#16909a' : '#d13c4b'} d="M-44 60q0-42 44-42t44 42z" />
<path fill="#fbcf5a" d="M-19 14h38q4 12-6 16l4 24H5L3 32q-26 0-22-18z" />
<path fill={SKINS[newcomer ? 2 : 0]} d="M-28-18q24-5 36-22q7 14 20 20q2 38-28 39t-28-37z" />
<path fill="#ec6f55" opacity=".45" d="M-15-4a5 4 0 1 0 .1 0zM19-4a5 4 0 1 0 .1 0z" />
<g fill="none" stroke="#33262a" stroke-linecap="round">
  <path stroke-width="6" d="M-8-11v1M14-11v1" />
  <path stroke-width="2.4" d={glad ? 'M-6 3q9 10 18 0' : 'M-4 8q7-7 14 0'} />
</g>
{#if newcomer}
  <path fill="#f2b632" d="M-54-24q54-14 108 0q-6-14-26-18q-2-22-28-22t-28 22q-20 4-26 18z" />
  <path fill="#d13c4b" d="M-28-40q28-6 56 0l-2-8q-26-6-52 0z" />
{/if}
