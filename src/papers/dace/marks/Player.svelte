<!-- A footballer, 100 units tall, who stands on x,y and moves from pose to pose. -->
<script lang="ts" module>
  /** Elbow and hand, left and then right; knee and foot, likewise. */
  const POSES = {
    ready: [-26, -53, -38, -64, 26, -53, 38, -64, -19, -23, -19, -5, 19, -23, 19, -5],
    dive: [-23, -84, -14, -109, 23, -84, 12, -111, -17, -23, -24, -7, 8, -20, 4, -2],
    despair: [-31, -75, -17, -94, 31, -75, 17, -94, -7, -21, -12, -5, 7, -21, 12, -5],
    cheer: [-26, -77, -35, -97, 26, -77, 35, -97, -12, -21, -15, -5, 19, -28, 13, -13],
    run: [-26, -57, -23, -43, 24, -55, 34, -65, -14, -22, -31, -28, 14, -23, 11, -5],
    kick: [-26, -62, -39, -54, 26, -67, 39, -76, -5, -21, -7, -5, 21, -27, 38, -24],
  };
  /** Brows, and a mouth. */
  const FACES = {
    keen: ['M-9,-7l6,2M9,-7l-6,2', 'M-4,7q5,3 9,-1q-4,5 -9,1z'],
    glad: ['M-9,-6q3,-3 6,-1M9,-6q-3,-3 -6,-1', 'M-7,5H7a7,7 0 0 1-14,0z'],
    shocked: ['M-9,-6l5,-3M9,-6l-5,-3', 'M0,4a3.5,4.5 0 1 1-.1,0z'],
    sad: ['M-9,-4l6,-3M9,-4l-6,-3', 'M-5,10q5,-7 10,0q-5,-3 -10,0z'],
  };
  const KITS = {
    keeper: {
      shirt: PAINT.safe,
      skin: '#c98a5b',
      hair: '#6b3418',
      cut: 'M-16,1a16,17 0 1 1 32,0q-2,-8 -7,-12Q-4,-6-13,-9zM8,-15q13,-10 19,3q2,8 8,11q-15,3 -18,-9z',
    },
    striker: {
      shirt: PAINT.baseline,
      skin: '#f4c9a0',
      hair: '#e0a52e',
      cut: 'M-15,0q-4,-12 4,-16v-5l5,3 4,-5 4,4 6,-3v5q10,3 7,17q-2,-8 -6,-11q-9,3 -19,0z',
    },
    rival: {
      shirt: PAINT.harm,
      skin: '#a86b42',
      hair: '#1d1410',
      cut: 'M-15,0a7,7 0 0 1 0,-13a8,8 0 0 1 10,-6a8,8 0 0 1 12,0a7,7 0 0 1 8,8a6,6 0 0 1 0,11l-4,-10h-22z',
    },
  };
  export type Act = [pose: keyof typeof POSES, face: keyof typeof FACES];
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { PAINT } from './pitch';

  interface Props {
    who: keyof typeof KITS;
    act: Act;
    x: number;
    y: number;
    scale?: number;
    /** Clockwise about the hips, in degrees. A tilted player leaves the ground. */
    tilt?: number;
    /** Faces left. */
    mirrored?: boolean;
    /** Another head, drawn around 0,0. */
    children?: Snippet;
  }
  let { who, act, x, y, scale = 1, tilt = 0, mirrored, children }: Props = $props();

  const { shirt, hair, cut } = $derived(KITS[who]);
  const skin = $derived(children ? '#8ea3b8' : KITS[who].skin);
  const [brows, mouth] = $derived(FACES[act[1]]);
  const gloved = $derived(who === 'keeper');
  const now = travel(() => [x, y, scale, tilt, ...POSES[act[0]]]);
  const body = $derived.by(() => {
    const [x, y, scale, tilt, ...joints] = now.current;
    const at = (i: number): string => `${tenth(joints[2 * i])},${tenth(joints[2 * i + 1])}`;
    return {
      place: `translate(${tenth(x)},${tenth(y)})scale(${scale.toFixed(2)})`,
      turn: `translate(0,${tenth(-Math.abs(tilt) / 4)})rotate(${tenth(tilt)},0,-38)scale(${mirrored ? -1 : 1},1)`,
      sleeves: `M-9,-63 ${at(0)}M9,-63 ${at(2)}`,
      forearms: `M${at(0)} ${at(1)}M${at(2)} ${at(3)}`,
      hands: `M${at(1)}h0M${at(3)}h0`,
      fingers: [1, 3].map((i) => `M${at(i)}l-7,-6m4,4v-8m4,8v-9m3,9 2,-7`).join(''),
      thighs: `M-6,-37 ${at(4)}M6,-37 ${at(6)}`,
      socks: `M${at(4)} ${at(5)}M${at(6)} ${at(7)}`,
      boots: `M${at(5)}m1,2h-8M${at(7)}m-1,2h8`,
    };
  });
</script>

<g transform={body.place}>
  <ellipse fill="#06240f" fill-opacity="0.35" rx="27" ry="4" />
  <g transform={body.turn} stroke-linecap="round" stroke-linejoin="round">
    <g fill="none">
      <path
        stroke={PAINT.night}
        stroke-width="11"
        d={body.sleeves + body.forearms + body.thighs + body.socks}
      />
      <path stroke={skin} stroke-width="8.5" d={body.thighs} />
      <path stroke={gloved ? shirt : skin} stroke-width="8" d={body.forearms} />
      <path stroke={shirt} stroke-width="9" d={body.sleeves + body.socks} />
      <path stroke="#f4f6fa" stroke-width="7" d={body.boots} />
    </g>
    <path fill="#f4f6fa" stroke={PAINT.night} d="M-13,-42h26l4,12-14,4-3,-6-3,6-14,-4z" />
    <path fill={shirt} d="M-14,-63q0,-6 7,-6H7q7,0 7,6l-1,24h-26z" />
    <path fill="#fff" fill-opacity="0.75" d="M-13.7,-57h27.4v6h-27.4z" />
    <g transform="translate(0,-83)">
      {#if children}{@render children()}{:else}
        <circle fill={skin} stroke={PAINT.night} r="15" />
        <path fill={hair} d={cut} />
        <path stroke="#fff" stroke-width="7" d="M-5.5,-1v1M5.5,-1v1" />
        <path stroke={PAINT.night} stroke-width="3.6" d="M-4.8,-.6v.6M6.2,-.6v.6" />
        <path fill="none" stroke="#2a160c" stroke-width="1.6" d={brows} />
        <path fill="#6e1a12" stroke="#6e1a12" stroke-width="0.8" d={mouth} />{/if}
    </g>
    <path stroke={gloved ? '#fff' : skin} stroke-width={gloved ? 14 : 9.5} d={body.hands} />
    {#if gloved}<path fill="none" stroke="#fff" stroke-width="4" d={body.fingers} />{/if}
  </g>
</g>
