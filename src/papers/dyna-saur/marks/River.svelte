<!-- The river from downstream: wooded banks, a jetty, and the falls between their cliffs. It keeps the light palette in either theme. -->
<script lang="ts" module>
  import { disc } from '../../../charts/glyphs';
  import { filled } from '../../../math/linear';
  import { scatter, stamps, type Pose } from './glyphs';
  import { LEFT, LIP, TOP, WIDTH } from './stream';

  const spread = (i: number, range: number): number => Math.round(range * scatter(i));

  const RIPPLES = filled(
    22,
    (i) => `M${62 + 56 * (i % 4) + spread(i, 30)},${44 + 6 * i + spread(i + 40, 6)}q4,3 8,0t8,0`,
  ).join('');
  const streaks = (from: number): string =>
    filled(
      20,
      (i) =>
        `M${55 + 11.8 * i + spread(i + from, 7)},${LIP + 3 + spread(i + from + 9, 22)}v${18 + spread(i + from + 20, 36)}`,
    ).join('');
  const CREST = filled(16, (i) => `q7.5,${7 + spread(i, 12)} 15,0`).join('');
  const foam = (y: number, r: number): string =>
    filled(17, (i) =>
      disc({ x: 42 + 16 * i + spread(i + y, 6), y: y - spread(i + r, r) }, r + spread(i + 5, 6)),
    ).join('');
  const SPRAY = filled(36, (i) => `M${36 + 7.6 * i},${266 - spread(i + 3, 24)}v.1`).join('');

  const pine = (x: number, y: number, size: number): Pose => [x, y, size, 0];
  const FAR = filled(26, (i) => pine(4 + 13.3 * i, 29 - spread(i, 4), 0.42 + scatter(i + 7) / 4));
  /** Two ranks on each bank, taller as they come near. */
  const rank = (inset: number, down: number): Pose[] =>
    filled(12, (i) => {
      const [x, row] = [inset + spread(i + inset, 9), Math.floor(i / 2)];
      return pine(i % 2 ? 340 - x : x, down + 30 * row + spread(i + 2, 8), 0.85 + 0.06 * row);
    });
  const SIDE = [0, -36, 7, -24, 4, -24, 10, -13, 6, -13, 13, -2, 2, -2, 2, 3, 0, 3];
  const mirrored = SIDE.map((part, i) => (i % 2 ? part : -part));
  const WOODS = [
    { poses: FAR, lit: '#4f9484', shaded: '#3d7f75' },
    { poses: rank(2, 44), lit: '#27754f', shaded: '#185a42' },
    { poses: rank(21, 56), lit: '#3f9a58', shaded: '#26774a' },
  ].flatMap(({ poses, lit, shaded }) => [
    { fill: lit, d: stamps(mirrored, poses) },
    { fill: shaded, d: stamps(SIDE, poses) },
  ]);
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Drawn on the water, and cut off at its edges. */
    water?: Snippet;
    /** Drawn over everything. */
    children?: Snippet;
  }
  let { water, children }: Props = $props();

  const id = $props.id();
</script>

<clipPath id="{id}-frame"><rect width="340" height="320" rx="12" /></clipPath>
<clipPath id="{id}-water">
  <rect x={LEFT - 8} y={TOP} width={WIDTH + 16} height={LIP - TOP} />
</clipPath>
<linearGradient id="{id}-depth" x2="0" y2="1">
  <stop stop-color="#3aa3c4" />
  <stop offset="0.45" stop-color="#1a6fa3" />
  <stop offset="0.63" stop-color="#0f4c80" />
  <stop offset="0.66" stop-color="#4fb0dc" />
  <stop offset="0.85" stop-color="#c9ecf9" />
  <stop offset="0.89" stop-color="#2c8fb8" />
  <stop offset="1" stop-color="#11517f" />
</linearGradient>
<g class="ink" data-theme="light" clip-path="url(#{id}-frame)">
  <rect fill="#ffe6bd" width="340" height={TOP} />
  <path fill="#a9bfd0" d="M0,32V14l34,-9l36,12l42,-15l48,18l46,-13l34,9l48,-14l52,14v16z" />
  <rect fill="url(#{id}-depth)" y={TOP} width="340" height={320 - TOP} />
  <path class="thin" color="#d6f1fb" opacity="0.5" stroke-linecap="round" d={RIPPLES} />
  <g clip-path="url(#{id}-water)">{@render water?.()}</g>
  <g fill="none" stroke-linecap="round">
    <path stroke="#2f8fc4" opacity="0.55" stroke-width="4" d={streaks(30)} />
    <path stroke="#fff" opacity="0.85" stroke-width="2.5" d={streaks(0)} />
    <path fill="#eaf8fe" d="M{LEFT},{LIP}{CREST}z" />
    <path
      stroke="#d6f1fb"
      opacity="0.7"
      stroke-width="1.5"
      d="M70,303q30,6 60,3M150,309q34,3 66,-1M236,304q20,0 40,-5M100,315h34M224,315h30"
    />
  </g>
  <path fill="#6fae58" d="M0,26h340v8h-340z" />
  {#each ['', 'translate(340)scale(-1,1)'] as side (side)}
    <g transform={side || undefined}>
      <path fill="#7a6658" d="M0,208h54l3,20l-5,16l5,22l-7,30l-16,14l-34,6z" />
      <path
        fill="#57483f"
        d="M54,210l3,18l-5,16l5,22l-7,30l-10,8l3,-36l-6,-22l6,-28zM0,240l26,4l-26,4zM8,272l26,-4l-6,7zM14,220l5,0l-2,18z"
      />
      <path
        fill="#6fae58"
        stroke="#dcc892"
        stroke-width="3"
        d="M-4,30H84q-30,2 -34,18t-3,24q9,12 3,26t-2,24q8,14 2,26t-3,24q8,14 5,33q6,14 -12,13t-22,2t-22,-2V33"
      />
      <path fill="#6fae58" d="M0,26h76l-24,8h-52z" />
    </g>
  {/each}
  {#each WOODS as wood (wood.fill)}<path {...wood} />{/each}
  <path
    fill="#8d97a6"
    stroke="#566070"
    d="M42,216l3,-11l9,-3l7,7l-1,9zM280,218l1,-10l8,-6l10,5l2,9zM44,128l3,-7l7,1l2,7zM285,96l3,-7l7,0l2,8z"
  />
  <path fill="#fff" opacity="0.45" d={foam(272, 13)} />
  <path fill="#cdeaf7" d={foam(288, 8)} />
  <path fill="#fff" d={foam(282, 8)} />
  <path stroke="#fff" stroke-width="3" stroke-linecap="round" d={SPRAY} />
  <path fill="#b9854e" stroke="#6b4226" d="M122,26h22l2,26h-28zM121,32h23M120,38h25M119,45h26" />
  <path stroke="#6b4226" stroke-width="4" stroke-linecap="round" d="M119,46v11M145,46v11" />
  {@render children?.()}
</g>
