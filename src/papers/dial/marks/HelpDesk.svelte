<!-- The robot behind its desk. It fills a panel 320 high, and comes closer while it has no knob. -->
<script lang="ts">
  import Robot from '../../../charts/marks/Robot.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { PAINT } from './paint';

  interface Props {
    close: boolean;
    haywire: boolean;
    /** Whether it is ice that the robot hands out wrongly. */
    icy: boolean;
  }
  let { close, haywire, icy }: Props = $props();

  const pose = travel(() => [close ? 232 : 140, close ? 1.5 : 1, haywire ? 13 : 0]);
  const [desk, scale, tilt] = $derived(pose.current);
  const CUBES = ['-40,-8)rotate(-8', '-23,-8)rotate(4', '-31,-23)rotate(20', '44,-9)rotate(30'];
</script>

<rect width="340" height="320" rx="14" fill={haywire ? PAINT.alarm : '#35b5b0'} opacity="0.24" />
<g stroke={PAINT.outline} stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M246,1v12M314,1v12" stroke={PAINT.steel} />
  <rect x="226" y="12" width="108" height="27" rx="5" fill={PAINT.spark} stroke-width="2" />
  {#if close}
    <circle cx="46" cy="42" r="25" fill={PAINT.paper} stroke="#d2553f" stroke-width="5" />
    <path d="M46,26v16l10,6" fill="none" />
  {/if}
  <g transform="translate(172,{desk})scale({scale})">
    <path d="M-11,-40h22v16h-22z" fill={PAINT.steel} />
    <path d="M-38,2v-12q0,-18 18,-18h40q18,0 18,18v12z" fill={PAINT.shell} />
    <path d="M0,-19l-13,-7v14l26,-14v14z" fill="#d2553f" stroke-width="1.8" />
    {#if haywire}
      <path
        d="M18,-108a9,9 0 0 1 2,-17a11,11 0 0 1 20,-4a9,9 0 0 1 5,17q-12,9 -27,4z"
        fill={PAINT.slate}
        stroke="none"
      />
      <path d="M-36,-96l-14,-8 7,-2 -9,-11 17,9 -7,2z" fill={PAINT.spark} stroke-width="1.4" />
    {/if}
    <g transform="translate(0,-32)rotate({tilt})">
      <Robot
        y={-35}
        mood={haywire ? 'dizzy' : 'glad'}
        shell={haywire ? PAINT.heated : undefined}
        bulb={haywire ? PAINT.alarm : undefined}
      />
    </g>
  </g>
  <path d="M0,{desk}H340V306q0,14 -14,14H14q-14,0 -14,-14z" fill={PAINT.wood} stroke="none" />
  <path d="M0,{desk}H340v8H0z" fill={PAINT.darkWood} stroke="none" />
  <g transform="translate(172,{desk})scale({scale})">
    <path d="M-48,2a12,9 0 1 1 24,0zM24,2a12,9 0 1 1 24,0z" fill={PAINT.shell} />
    {#if icy}
      {#each CUBES as place (place)}
        <path
          transform="translate({place})"
          d="M-8,-8h16v16h-16zM-4,1v-5h5"
          fill={PAINT.ice}
          stroke-width="1.5"
        />
      {/each}
    {/if}
  </g>
</g>
<text class="strong" x="280" y="30" text-anchor="middle" fill={PAINT.outline}>Ask me how to</text>
