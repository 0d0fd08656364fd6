<!-- The thinker as training has left it: a wedge for its nudge, an ear trumpet for its listening and a lens for its evidence. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { PAINT } from './looks';
  import Thinker from './Thinker.svelte';

  interface Props {
    dials: { nudge: number; listening: number; evidence: number };
    torn?: boolean;
  }
  let { dials, torn }: Props = $props();

  /** Half the plank's length, and the degrees by which a nudge of 1 tips it. */
  const [HALF, TILT] = [80, 5.5];
  const moving = travel(() => [dials.nudge, dials.listening, dials.evidence]);
  const [nudge, listening, evidence] = $derived(moving.current);
  const pivot = $derived(nudge < 0 ? -HALF : HALF);
  const angle = $derived((TILT * nudge * Math.PI) / 180);
  const lens = $derived(tenth(14 + 14 * evidence));
  const [x, y] = $derived([tenth(26 + 0.45 * lens), tenth(-178 - 0.25 * lens)]);
</script>

<g stroke={PAINT.outline} stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path
    d="M{pivot},0h{tenth(-2 * pivot * Math.cos(angle))}v{tenth(-2 * pivot * Math.sin(angle))}z"
    fill={PAINT.dial}
  />
  <g transform="rotate({tenth(TILT * nudge)},{pivot},0)translate(0,-7)">
    <g stroke="none"><Thinker {torn} /></g>
    <rect x={-HALF} width={2 * HALF} height="7" rx="3" fill={PAINT.dial} />
    <g transform="translate(-33,-180)scale({Math.min(1.3, 0.25 + 3.8 * listening).toFixed(2)})">
      <path
        d="M0,6Q-34,8 -42,-18Q-46,-32 -68,-36L-8,-68Q-26,-46 -22,-22Q-18,-6 0,-6z"
        fill={PAINT.dial}
      />
      <ellipse rx="35" ry="13" transform="translate(-38,-53)rotate(-28)" fill={PAINT.deep} />
    </g>
    <path d="M43,-138L{x},{y}" stroke-width="7" />
    <circle cx={x} cy={y} r={lens} fill={PAINT.dial} />
    <g transform="translate({x},{y})scale({(lens / 40).toFixed(2)})" stroke="none">
      <circle r="32" fill={PAINT.glass} />
      <circle r="24" fill={PAINT.paper} stroke={PAINT.outline} />
      <circle cx="8" r="13" fill={PAINT.outline} />
      <circle cx="4" cy="-5" r="4" fill={PAINT.paper} />
    </g>
  </g>
</g>
