<!-- The app’s list on a phone, 112 units wide and 116 high, on the middle of its bottom edge. -->
<script lang="ts">
  import type { Entry } from '../model/serving';
  import { SHOPS } from '../model/town';
  import { SIGNS } from './glyphs';
  import { TRIMS } from './street';

  let { list }: { list: Entry[] } = $props();
</script>

<path d="M-57 0v-100q0-16 16-16h82q16 0 16 16V0z" />
<path fill="#fff" d="M-53 0v-99q0-13 13-13h22q0 5 5 5h26q5 0 5-5h22q13 0 13 13V0z" />
<text class="strong" y="-91" text-anchor="middle">Try today</text>
{#each list as { shop, lifted }, k (k)}
  <g class={lifted ? 'method' : 'ink'} transform="translate(0,{27 * k - 71})">
    <rect fill-opacity={lifted ? 0.16 : 0.07} x="-50" y="-12" width="100" height="24" rx="6" />
    <path fill={TRIMS[shop]} fill-rule="evenodd" transform="translate(-38)" d={SIGNS[shop]} />
    <text x="-26" y="4.5">{SHOPS[shop]}</text>
  </g>
{:else}
  <text class="strong harm" y="-22" font-size="60" text-anchor="middle">?</text>
{/each}
