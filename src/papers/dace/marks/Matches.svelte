<!-- A strip of netting for each round's attacker, against the defenders from that round on. -->
<script lang="ts">
  import { whole } from '../../../charts/format';
  import type { Point } from '../../../charts/geometry';
  import { filled } from '../../../math/linear';
  import { PATCHED } from '../model/strategies';
  import { hole, mesh, PAINT } from './pitch';
  import Tears from './Tears.svelte';

  /** `attacker` is the round whose strip has its numbers written in. */
  let { matches, round, attacker }: { matches: number[][]; round: number; attacker: number } =
    $props();

  const [STEP, TALL, NUMBERS] = [30, 20, 15];
  const SHIRT = 'm-5,-9h10l8,4-3,5-2,-1v10h-16v-10l-2,1-3,-5z';
  const at = (a: number, d: number): Point => ({
    x: 49 + STEP * d,
    y: 54 + 22 * a + (a >= attacker ? NUMBERS : 0),
  });
  const strips = $derived(
    filled(round, (a) => ({
      x: at(a, a).x - STEP / 2,
      y: at(a, a).y - TALL / 2,
      width: STEP * (round - a),
      height: TALL,
    })),
  );
  const met = $derived(
    matches.flatMap((row, a) =>
      row.flatMap((rate, d) => (a <= d && d < round ? { ...at(a, d), rate } : [])),
    ),
  );
  const shirt = ({ x, y }: Point): string => `M${x},${y}${SHIRT}`;
  const played = $derived(filled(round, (i) => i));
</script>

<rect fill="#24803c" width="340" height="280" rx="10" />
<path fill="#2b8c44" d="M0,43H340v44H0zM0,131H340v44H0zM0,219H340v44H0z" />
<path fill="#1d5670" d="M0,43V10Q0,0 10,0H330q10,0 10,10V43z" />
<path
  fill={PAINT.night}
  d={strips.map(({ x, y, width }) => `M${x},${y}h${width}v${TALL}H${x}z`).join('')}
/>
<path
  stroke="#fff"
  stroke-opacity="0.3"
  stroke-width="0.7"
  d={strips.map((strip) => mesh(strip, 10)).join('')}
/>
{#if attacker <= round}
  <rect
    {...strips[attacker - 1]}
    height={TALL + NUMBERS}
    fill={PAINT.night}
    stroke="#fff"
    stroke-width="2"
    rx="3"
  />
{/if}
<Tears
  holes={met.map(({ x, y, rate }) => hole({ x, y }, rate, 15))}
  patches={met.flatMap(({ x, y, rate }) => (rate < PATCHED ? { x, y, r: 8.5 } : []))}
/>
<path fill={PAINT.safe} d={played.map((d) => shirt({ x: at(0, d).x, y: 31 })).join('')} />
<path fill="#d3d9e2" d={played.map((a) => shirt(at(a, a - 1))).join('')} />
<g class="strong" text-anchor="middle" fill={PAINT.night}>
  {#each played as i (i)}
    <text x={at(0, i).x} y="36">{i + 1}</text>
    <text x={at(i, i - 1).x} y={at(i, i).y + 5}>{i + 1}</text>
    {#if i + 1 >= attacker}
      <text fill="#fff" x={at(0, i).x} y={at(attacker - 1, i).y + 22}>
        {whole(100 * matches[attacker - 1][i])}{i + 1 === attacker ? '%' : ''}
      </text>
    {/if}
  {/each}
  <text fill="#fff" x="184" y="15">defender after round</text>
  <text fill="#fff" x="64" y={at(4, 0).y + 5}>attacker of round</text>
</g>
