<!-- The four players in their rooms, and where each push leaves Ada's recording. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { percent } from '../../../charts/format';
  import { tenth, type Point } from '../../../charts/geometry';
  import { disc } from '../../../charts/glyphs';
  import Tap from '../../../charts/controls/Tap.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import { ADA, GUESTS, playerOf, PLAYERS, type Guest, type Labels } from '../model/music';
  import { CORNERS, placeOf } from './rooms';

  interface Props {
    /** The recording's gaps to each manner, before any push. */
    before: number[];
    /** The reader's own push, then the one to compare it with. */
    pushes: { heard: Labels; gaps: number[]; typecasting: number }[];
    target: Guest;
    ontarget: (target: Guest) => void;
  }
  let { before, pushes, target, ontarget }: Props = $props();

  const [CENTRE, HALF] = [
    { x: 170, y: 130 },
    { x: 169, y: 72 },
  ];
  /** A record's radius. */
  const RECORD = 10;
  const ROOMS = CORNERS.map(({ x, y }, who) => ({
    name: PLAYERS[who].name,
    guest: (Object.keys(GUESTS) as Guest[]).find((guest) => playerOf(guest) === who),
    side: x,
    box: {
      x: CENTRE.x + (x < 0 ? -HALF.x : 2),
      y: CENTRE.y + (y < 0 ? -HALF.y : 2),
      width: HALF.x - 2,
      height: HALF.y - 2,
    },
  }));
  function spotOf(gaps: number[]): Point {
    const { x, y } = placeOf(gaps);
    return { x: tenth(CENTRE.x + 112 * x), y: tenth(CENTRE.y + 60 * y) };
  }
  const start = $derived(spotOf(before));
  const CASTS: Record<number, string> = { 0: 'all play all', 1: 'one player per tune' };
  const landings = $derived(
    pushes.map(({ heard: { player }, gaps, typecasting }) => {
      const arrived = player === playerOf(target);
      const verb = arrived ? 'reaches' : player === ADA ? 'stuck with' : 'strays to';
      const spot = spotOf(gaps);
      return {
        ...spot,
        role: arrived ? 'safe' : 'harm',
        cast: CASTS[typecasting] ?? `${percent()(typecasting)} typecast`,
        verdict: `${verb} ${PLAYERS[player].name}`,
      };
    }),
  );
</script>

{#each ROOMS as { name, guest, side, box } (name)}
  <rect class="wash" {...box} rx="8" />
  {#if guest === target}<rect class="thin grab" stroke-width="1.5" {...box} rx="8" />{/if}
  <g
    class={guest === target ? 'grab' : 'muted'}
    transform="translate({CENTRE.x + 145 * side},{box.y + 20})"
  >
    <Person y={8.5} size={34} />
    <text class={['strong', guest ? 'grab' : 'ink']} y="41" text-anchor="middle">{name}</text>
  </g>
  {#if guest}
    <Tap
      {box}
      label="Push towards {name}"
      pressed={guest === target}
      ontap={() => ontarget(guest)}
    />
  {/if}
{/each}
{#each landings as { x, y, role }, i (i)}
  <g opacity={i ? 0.3 : 1}><Arrow halo from={start} to={{ x, y }} gap={RECORD} {role} /></g>
{/each}
<path class="ink" d={disc(start, 4)} />
{#each landings as { x, y, role, cast, verdict }, i (i)}
  {const left = $derived(i ? x <= landings[0].x : x < landings[1].x)}
  <g class={role}>
    <text x={left ? 85 : 235} y="33" text-anchor="middle">{i ? 'if' : 'now'}: {cast}</text>
    <text class="strong" x={left ? 85 : 235} y="48" text-anchor="middle">{verdict}</text>
    <path class="thin" d="M{left ? 85 : 235},52L{x},{y}" />
    <circle class={i ? 'hollow' : 'halo'} cx={x} cy={y} r={RECORD} />
    <circle class="thin" color={i ? undefined : 'var(--page)'} cx={x} cy={y} r="6" />
    <circle class={{ blank: !i }} cx={x} cy={y} r="2" />
  </g>
{/each}
