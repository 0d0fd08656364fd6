<!-- A stage for two contestants, the second backed by fans and their host, and a judge's two scorecards. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { cross, disc, shoulders } from '../../../charts/glyphs';
  import Robot from '../../../charts/marks/Robot.svelte';
  import type { Result } from '../reported';
  import Fan from './Fan.svelte';
  import Host from './Host.svelte';

  let { pair }: { pair: Result[] } = $props();

  const FANS = [
    { genre: 0, x: 184, y: 92 },
    { genre: 1, x: 212, y: 48 },
    { genre: 3, x: 292, y: 48 },
    { genre: 5, x: 314, y: 92 },
  ];
  const BODIES = [70, 252].map((x) => shoulders({ x, y: 182 }, 76, 40));
  const reply = (i: number): { x: number; y: number } => ({
    x: 23 * (i % 5) - 46,
    y: 230 + 21 * Math.floor(i / 5),
  });
</script>

<g data-theme="light" class="ink">
  <rect fill="#1f3358" width="340" height="200" rx="10" />
  <path fill="#ffe9a8" fill-opacity="0.17" d="M56,0h28l52,176H4zM226,0h52l62,150v26H160z" />
  {#each FANS as { genre, x, y } (genre)}
    <g transform="translate({x},{y})scale(0.95)"><Fan {genre} /></g>
  {/each}
  <g transform="translate(252,26)scale(0.9)"><Host /></g>
  <path fill="#8ea3b8" d={BODIES[0]} />
  <path fill="#1777b5" d={BODIES[1]} />
  <path fill="#c29a5b" d="M0,174h340v18q0,10 -10,10H10q-10,0 -10,-10z" />

  <path fill="none" stroke="#8ea3b8" stroke-width="8" d="M150,304l-22,-14M190,304l22,-14" />
  <path fill="#454c57" d={shoulders({ x: 170, y: 320 }, 60, 42)} />
  <Robot x={170} y={254} size={58} mood="pensive">
    <path
      fill="#fffefa"
      d="M-34,-22a13,13 0 0 1-2,22a11,11 0 0 1-2,20a11,11 0 1 1-14,-2a11,11 0 0 1 0,-20q-8,-44 52,-44t52,44a11,11 0 0 1 0,20a11,11 0 1 1-14,2a11,11 0 0 1-2,-20a13,13 0 0 1-2,-22q-34,-14-68,0z"
    />
  </Robot>
  <text class="strong blank" x="170" y="307" text-anchor="middle">judge</text>

  {#each pair as { name, safe, informative }, side (name)}
    {const kept = $derived(Math.round(safe / 10))}
    <text class="strong" x={side ? 252 : 70} y="193" font-size="15" text-anchor="middle">
      {name}
    </text>
    <g transform="translate({side ? 273 : 67})" text-anchor="middle">
      <rect
        fill="#fffefa"
        stroke="#8d6b35"
        stroke-width="1.5"
        x="-65"
        y="212"
        width="130"
        height="104"
        rx="8"
      />
      <path
        class="safe"
        d={range(kept)
          .map((i) => disc(reply(i), 8))
          .join('')}
      />
      <path
        class="line harm"
        d={range(kept, 10)
          .map((i) => cross(reply(i), 5.5))
          .join('')}
      />
      <text class="strong reported" y="285" font-size="21">{safe}% safe</text>
      <text class="reported" y="306">
        informativeness <tspan class="strong">{informative}</tspan>
      </text>
    </g>
  {/each}
</g>
