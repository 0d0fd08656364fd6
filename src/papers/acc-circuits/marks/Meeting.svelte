<!-- Two people in a park. Given a head's attention, night falls and a torch lights each by their share. -->
<script lang="ts" module>
  export interface Guest {
    name: string;
    item: string;
    share?: number;
  }
  export const SEATS = [84, 256];
</script>

<script lang="ts">
  import { percent } from '../../../charts/format';
  import { tenth, type Point } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Character from './Character.svelte';
  import { lit, TORCHLIGHT } from './light';
  import Torch, { TORCH_LENGTH } from './Torch.svelte';

  interface Props {
    /** From left to right. */
    people: Guest[];
    height: number;
    chairs?: boolean;
    /** Writes how much attention goes to neither. */
    spill?: boolean;
  }
  let { people, height, chairs, spill }: Props = $props();

  const CHAIRS = ['#a98be0', '#e0b04a'];
  const night = $derived(people[0].share !== undefined);
  const moving = travel(() => ({
    tall: height,
    day: night ? 0.1 : 1,
    shares: people.map(({ share = 0 }) => share),
  }));
  const { tall, day, shares } = $derived(moving.current);
  const paint = (hex: string): string => lit(hex, day);
  /** Heads leave room for a name above them, and feet stand just inside the frame. */
  const sizeAt = (tall: number): number => (tall - 42) / 200;
  const FOOT = 10;
  const horizon = $derived(tenth(0.7 * tall));
  const rest = $derived(Math.max(0, 1 - people[0].share! - people[1].share!));

  const lean = $derived(0.6 * (shares[1] - shares[0]));
  const torchSize = $derived(Math.min(1, tall / 190));
  const lens = $derived({
    x: 170 + torchSize * TORCH_LENGTH * Math.sin(lean),
    y: tall - torchSize * TORCH_LENGTH * Math.cos(lean),
  });

  /** A cone from the lens that closes round a circle. */
  function beam(centre: Point, r: number): string {
    const [dx, dy] = [lens.x - centre.x, lens.y - centre.y];
    const opening = Math.acos(Math.min(1, r / Math.hypot(dx, dy)));
    const [from, to] = [1, -1].map((side) => {
      const angle = Math.atan2(dy, dx) + side * opening;
      return [centre.x + r * Math.cos(angle), centre.y + r * Math.sin(angle)].map(tenth);
    });
    return `M${[lens.x, lens.y].map(tenth)}L${from}A${tenth(r)},${tenth(r)} 0 1 1 ${to}z`;
  }
  const spot = (seat: number): string =>
    beam(
      { x: SEATS[seat], y: tall - FOOT - 134 * sizeAt(tall) },
      Math.min(80, 74 * sizeAt(tall)) * Math.cbrt(shares[seat]),
    );
</script>

<rect width="340" height={tenth(tall)} rx="12" fill={paint('#c6e4f0')} />
{#if night}
  <path d="M322,12a11,11 0 1 0 9,16a10,10 0 0 1 -9,-16" fill="#e8ecf6" />
  <path
    d="M16,18h0M30,52h0M138,52h0M208,58h0M318,62h0M12,78h0"
    stroke="#e8ecf6"
    stroke-width="2"
    stroke-linecap="round"
  />
{:else}
  <circle cx="316" cy="26" r="15" fill={TORCHLIGHT} />
  <path d="M138,70a11,11 0 0 1 5,-21a17,17 0 0 1 32,-5a13,13 0 1 1 12,26z" fill="#fff" />
{/if}
<path d="M0,{horizon}q70,-38 160,-12t180,-14V{horizon + 9}H0z" fill={paint('#a3cfa4')} />
<g transform="translate(170,{horizon})scale({sizeAt(tall).toFixed(2)})">
  <path d="M0,2V-36" stroke={paint('#7d5f45')} stroke-width="6" />
  <path
    d="M-14,-26a15,15 0 0 1 -5,-27a19,19 0 0 1 38,0a15,15 0 0 1 -5,27z"
    fill={paint('#5fa571')}
  />
</g>
<path
  d="M0,{horizon}H340V{tenth(tall - 12)}q0,12 -12,12H12q-12,0 -12,-12z"
  fill={lit('#86bd82', Math.max(day, 0.18))}
/>
{#if night}
  <g fill={TORCHLIGHT}>
    {#if spill}<path
        d={beam({ x: 170, y: 62 }, 36 * Math.sqrt(rest))}
        opacity={0.1 + rest / 2}
      />{/if}
    {#each shares as share, seat (seat)}
      <path d={spot(seat)} opacity={(0.22 + 0.72 * share).toFixed(2)} />
    {/each}
  </g>
{/if}
{#if chairs}
  {#each CHAIRS as colour, seat (seat)}
    <At x={SEATS[seat]} y={height - FOOT} scale={sizeAt(height)}>
      <rect x="-58" y="-140" width="116" height="110" rx="26" fill={lit(colour, 0.6)} />
      <path
        d="M-66,-84V-34H66V-84M-52,-30V-4M52,-30V-4"
        fill="none"
        stroke={lit(colour, 0.85)}
        stroke-width="20"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </At>
  {/each}
{/if}
{#each people as { name, item, share }, seat (name)}
  <At x={SEATS[seat]} y={height - FOOT} scale={sizeAt(height)}>
    <Character {name} {item} light={share === undefined ? 1 : 0.36 + 0.64 * Math.sqrt(share)} />
  </At>
  <At x={SEATS[seat]} y={21}>
    <text class="strong" font-size="15" text-anchor="middle" fill={night ? TORCHLIGHT : '#1c2026'}>
      {name}
      {share === undefined ? '' : percent()(share)}
    </text>
  </At>
{/each}
{#if night}
  <g
    transform="translate(170,{tenth(tall)})rotate({tenth(
      (180 * lean) / Math.PI,
    )})scale({torchSize.toFixed(2)})"
  >
    <Torch />
  </g>
  {#if spill}
    <g text-anchor="middle" fill="#e8ecf6">
      <text x="170" y="21">other words</text>
      <text x="170" y="37">{percent()(rest)}</text>
    </g>
  {/if}
{/if}
