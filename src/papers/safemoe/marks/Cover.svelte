<!-- The Winter Alibi, 150 by 212 around 0,0: a lamp, a stranger and footprints in the snow. -->
<script lang="ts">
  import { disc } from '../../../charts/glyphs';
  import { filled } from '../../../math/linear';

  /** A small cover has no room for legible words. */
  let { titled }: { titled: boolean } = $props();

  const SNOW = filled(22, (i) =>
    disc({ x: ((i * 53) % 128) - 60, y: ((i * 37) % 96) - 38 }, 1 + (i % 3) * 0.4),
  ).join('');
</script>

<rect fill="#e9e2d0" stroke="#9a917c" x="-70" y="-102" width="150" height="210" rx="4" />
<rect fill="#213a63" x="-75" y="-106" width="150" height="212" rx="4" />
<path
  fill="#152743"
  d="M-66,60V14l14,-14l14,14v10h10V-2l7,-24l7,24v32h16V16l16,-12l16,12v12h14V10l14,-10l13,10v50z"
/>
<path fill="#ffd666" d="M-56,20h6v8h-6zM-24,4h6v9h-6zM60,18h6v8h-6z" />
<path fill="#e8f0f8" d="M-75,60q70,-16 150,-4v46q0,4-4,4H-75z" />
<path fill="#ffd666" fill-opacity="0.35" d="M38,-14L-4,78q38,12 74,0z" />
<path
  fill="#0c1526"
  d="M36.5,78V-8h3V78zM30,-22l8,-7l8,7zM10,78l3,-30q7,-6 14,0l3,30h-7l-1,7h-4l-1,-7zM15,45v-7h-5l5,-3l1,-6h8l1,6l5,3h-5v7z"
/>
<path fill="#ffd666" d="M31,-22h14l-3,14h-8z" />
<path fill="#c93a2e" d="M14,44h12v4h-9l-11,6l-1,-4z" />
<path
  stroke="#8fa3bd"
  stroke-width="3"
  stroke-linecap="round"
  d="M4,86h4M-8,93h4M-20,89h4M-32,97h4M-45,93h4M-57,100h4"
/>
<path fill="#fff" d={SNOW} />
<path fill="#0c1526" fill-opacity="0.55" d="M-71,-106h5V106h-5q-4,0-4,-4V-102q0,-4 4,-4z" />
{#if titled}
  <g fill="#fff" font-family="Georgia, serif" text-anchor="middle">
    <text x="4" y="-78" font-size="19">The Winter</text>
    <text x="4" y="-48" font-size="29">Alibi</text>
  </g>
{:else}
  <path fill="#fff" d="M-42,-90h92v10h-92zM-26,-70h60v16h-60z" />
{/if}
