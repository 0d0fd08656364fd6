<!-- Floodlights, stands, grass and an empty goal, 340 by 280. On match day the stands turn orange. -->
<script lang="ts" module>
  import { filled } from '../../../math/linear';
  import { GOAL, mesh, PAINT } from './pitch';

  const NETTING = mesh(GOAL, 12);
  const SKIES = {
    night: { sky: '#16264d', stand: '#22345f', fans: ['#42568a', '#6579ad', '#344877'] },
    dusk: { sky: '#1d5670', stand: '#1b4157', fans: ['#2f6a84', '#5590a6', '#285a72'] },
    match: { sky: '#8fd0f5', stand: '#8a3410', fans: [PAINT.harm, '#ffe9d2', '#ffb061'] },
  };
  /** Each fan is one dot of a dotted line. */
  const SEATS = filled(3, (kind) =>
    filled(
      16,
      (row) => `M${4 + 8 * ((kind + 2 * row) % 3) + 4 * (row % 2)},${30 + 9 * row}H337`,
    ).join(''),
  );
</script>

<script lang="ts">
  let { time = 'night' }: { time?: keyof typeof SKIES } = $props();
  const { sky, stand, fans } = $derived(SKIES[time]);
</script>

<path fill={sky} d="M0,190V10Q0,0 10,0H330q10,0 10,10V190z" />
<path fill={stand} d="M0,19Q170,29 340,19V190H0z" />
<g stroke-width="6.5" stroke-linecap="round" stroke-dasharray="0 24">
  <path stroke={fans[0]} d={SEATS[0]} />
  <path stroke={fans[1]} d={SEATS[1]} />
  <path stroke={fans[2]} d={SEATS[2]} />
</g>
<path fill="#dfe6f0" d="M0,168H340v12H0z" />
<path fill="#2f9247" d="M0,178H340v92q0,10 -10,10H10q-10,0 -10,-10z" />
<path
  fill="#3ba553"
  d="M0,190H340v11H0zM0,215H340v18H0zM0,255H340v15q0,10 -10,10H10q-10,0 -10,-10z"
/>
<path fill="#fffbe0" fill-opacity="0.13" d="M12,16H44L210,280H60zM328,16H296L130,280H280z" />
<path fill={PAINT.night} fill-opacity="0.93" d="M26,40H314V190l-16,-10H42L26,190z" />
<g fill="none" stroke="#fff">
  <path stroke-opacity="0.42" stroke-width="0.8" d={NETTING} />
  <path stroke-opacity="0.35" stroke-width="1.5" d="M26,40 42,54H298L314,40M42,54V180H298V54" />
  <path stroke-opacity="0.85" stroke-width="2" d="M0,191H340M14,191 2,215H338L326,191" />
</g>
<g fill="#fffbe0">
  <path fill-opacity="0.2" d="M28,0a26,14 0 1 1-.1,0zM312,0a26,14 0 1 1-.1,0z" />
  <path fill="#56637d" d="M11,4H45V21H30V36H26V21H11zM295,4h34V21H314V36h-4V21H295z" />
</g>
<path
  stroke="#fffbe0"
  stroke-width="6"
  stroke-linecap="round"
  stroke-dasharray="0 8"
  d="M16,9h25M16,16h25M300,9h25M300,16h25"
/>
<g fill="none" stroke-linejoin="round">
  <path stroke="#9fadc4" stroke-width="6" d="M24,192V38H316V192" />
  <path stroke="#fff" stroke-width="4.5" d="M23,192V37H317V192" />
</g>
