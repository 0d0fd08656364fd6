<!-- The four players in their rooms, and where each nudge leaves Ada's recording. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import { tenth, type Point } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { clamp } from '../../../math/scalar';
  import { ADA, GUESTS, playerOf, PLAYERS, type Guest, type Labels } from '../model/music';
  import Face from './Face.svelte';
  import { CORNERS, placeOf } from './rooms';

  interface Props {
    /** The recording's gaps to each manner, before any nudge. */
    before: number[];
    /** The reader's own nudge, then any to compare it with. With none, the record stays home. */
    nudges: { heard: Labels; gaps: number[]; typecasting: number }[];
    /** Says how a lone nudge was made. */
    along: string;
    target: Guest;
    ontarget: (target: Guest) => void;
  }
  let { before, nudges, along, target, ontarget }: Props = $props();

  const CENTRE = { x: 170, y: 104 };
  const HALF = { x: 169, y: 68 };
  /** A record's radius. */
  const RECORD = 13;
  const CASTS: Record<number, string> = {
    0: 'If all play everything',
    1: 'If each tune has one player',
  };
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
    return { x: tenth(CENTRE.x + 104 * x), y: tenth(CENTRE.y + 52 * y) };
  }
  const start = $derived(spotOf(before));
  const landings = travel(() =>
    nudges.length
      ? nudges.map(({ heard: { player }, gaps, typecasting }) => {
          const arrived = player === playerOf(target);
          const verb = arrived ? 'reaches' : player === ADA ? 'stays with' : 'strays to';
          const cast = CASTS[typecasting] ?? `If ${percent()(typecasting)} typecast`;
          const when = nudges.length > 1 ? `${cast},` : `${along},`;
          const words = `${when}\nit ${verb} ${PLAYERS[player].name}`;
          return { ...spotOf(gaps), role: arrived ? 'safe' : 'harm', words };
        })
      : [{ ...start, role: 'ink', words: 'Ada’s Ode to Joy' }],
  );
</script>

{#each ROOMS as { name, guest, side, box }, player (name)}
  <rect class="wash" {...box} rx="8" />
  {#if guest === target && nudges.length}<rect
      class="thin grab"
      stroke-width="1.5"
      {...box}
      rx="8"
    />{/if}
  <At x={CENTRE.x + 142 * side} y={box.y + 26}>
    <Face {player} />
    <Label dy={30} strong halo={false} role={guest ? 'grab' : 'ink'} text={name} />
  </At>
  {#if guest}
    <Tap
      {box}
      label="Steer towards {name}"
      pressed={guest === target}
      ontap={() => ontarget(guest)}
    />
  {/if}
{/each}
{#each landings.current as { x, y, role }, i (i)}
  <g opacity={i ? 0.3 : 1}><Arrow from={start} to={{ x, y }} gap={RECORD} {role} /></g>
{/each}
{#each landings.current as { x, y, role, words }, i (i)}
  {const rival = $derived(landings.current[1 - i])}
  {const over = $derived(!rival ? clamp(x, 85, 255) : (i ? x <= rival.x : x < rival.x) ? 88 : 252)}
  <g class={role}>
    <text class="strong" text-anchor="middle">
      {#each words.split('\n').reverse() as line, k (k)}<tspan x={tenth(over)} y={27 - 15 * k}>
          {line}
        </tspan>{/each}
    </text>
    <path class="thin" d="M{tenth(over)},31L{tenth(x)},{tenth(y)}" />
    <g transform="translate({tenth(x)},{tenth(y)})">
      <circle class={{ hollow: i }} r={RECORD} />
      <circle class="thin" color={i ? undefined : 'var(--page)'} r="8" />
      <circle class={{ blank: !i }} r="2.5" />
    </g>
  </g>
{/each}
