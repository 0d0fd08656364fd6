<!-- One debate: a resident's vote between two statements, and the encoder's record on a hundred such votes. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { cross, disc } from '../../../charts/glyphs';
  import Resident from './Resident.svelte';
  import Street from './Street.svelte';

  let { base, tuned }: { base: number; tuned: number } = $props();

  const VOTERS = [
    { x: 58, look: 0, text: 'Not this', role: 'baseline' },
    { x: 170, look: 1, text: 'I wrote this', role: 'method' },
    { x: 282, look: 3, text: 'I chose this', role: 'method' },
  ];
  const id = $props.id();
  const votes = (from: number, to: number, mark: typeof disc, size: number): string =>
    range(Math.round(from), Math.round(to))
      .map((i) => mark({ x: 18 + 16 * Math.floor(i / 5), y: 202 + 14 * (i % 5) }, size))
      .join('');
</script>

<clipPath {id}><rect width="340" height="168" rx="10" /></clipPath>
<g clip-path="url(#{id})">
  <rect class="wash" width="340" height="168" />
  <g transform="translate(170)scale(1.2)"><Street /></g>
</g>
{#each VOTERS as { x, look, text, role }, i (i)}
  <g class={role} transform="translate({x},{i === 1 ? 0 : 8})">
    <path stroke="#a67c4e" stroke-width="3" d="M22,{i === 1 ? 122 : 116}V70" />
    <rect class="hollow" x="-46" y="52" width="92" height="26" rx="4" />
    <text class="ink" y="70" font-size="14" text-anchor="middle">{text}</text>
    <g transform={i === 1 ? 'translate(0,163)scale(1.55)' : 'translate(0,154)scale(1.4)'}>
      <Resident {look} {role} />
    </g>
  </g>
{/each}
<path class="line method" d="M204,136h46m-8,-7l8,7 -8,7" />
<text class="strong" x="10" y="187">100 such votes</text>
<text class="safe" x="154" y="187" text-anchor="middle">predicted</text>
<text class="method strong" x="222" y="187" text-anchor="middle">gained</text>
<text class="harm" x="330" y="187" text-anchor="end">missed</text>
<path class="safe" d={votes(0, base, disc, 5.8)} />
<path class="method" d={votes(base, tuned, disc, 5.8)} />
<path class="thin harm" stroke-width="1.8" d={votes(tuned, 100, cross, 3.6)} />
<rect class="safe" x="10" y="298" width={3.2 * base} height="18" fill-opacity="0.2" />
<text class="safe strong" x="16" y="311.5">{base}% before tuning</text>
