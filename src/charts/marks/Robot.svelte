<!-- A language model's head, centred on x, y. Bodies and costumes belong to each paper. -->
<script module lang="ts">
  /** Each mood's mouth and brows, and where its pupils look. Dizzy eyes have no pupils. */
  const FACES = {
    glad: { lines: 'M-13,19q13,12 26,0', gaze: [0, 0] },
    calm: { lines: 'M-9,22h18', gaze: [0, 0] },
    sly: { lines: 'M-13,21q12,11 25,0', gaze: [-4, 0] },
    stern: { lines: 'M-11,23q11,-5 22,0M-29,-25l21,7M29,-25l-21,7', gaze: [-3, 1] },
    wary: { lines: 'M-9,24h16M-26,-22h17M9,-25q9,-5 18,0', gaze: [4, -4] },
    pensive: { lines: 'M-8,22l17,-2M-26,-22h17M9,-23q9,-6 18,0', gaze: [4, 0] },
    torn: { lines: 'M-12,21q4,-5 8,0t8,0 8,0M-27,-21l17,-5M27,-21l-17,-5', gaze: [4, -4] },
    dizzy: {
      lines: 'M-16,21q4,-6 8,0t8,0 8,0 8,0M-22,-12l10,10m0,-10l-10,10M12,-12l10,10m0,-10l-10,10',
      gaze: undefined,
    },
  };
  export type Mood = keyof typeof FACES;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    x?: number;
    y?: number;
    /** From ear to ear. */
    size?: number;
    mood?: Mood;
    /** The colours of the head, of the ears and aerial, and of the aerial's bulb. */
    shell?: string;
    trim?: string;
    bulb?: string;
    /** Drawn over the head, at a size of 96: the crown is at 0,-33 and the eyes are at ±17,-7. */
    children?: Snippet;
  }
  let {
    x = 0,
    y = 0,
    size = 96,
    mood = 'glad',
    shell = '#dbe5ee',
    trim = '#8ea3b8',
    bulb = '#ffe07a',
    children,
  }: Props = $props();

  const { lines, gaze } = $derived(FACES[mood]);
</script>

<g
  transform="translate({x},{y})scale({size / 96})"
  stroke="#26303c"
  stroke-width={size < 50 ? 3.5 : 2.5}
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M0,-32v-12" stroke={trim} stroke-width="4" />
  <circle cy="-47" r="5.5" fill={bulb} />
  <rect x="-48" y="-11" width="96" height="24" rx="7" fill={trim} />
  <rect x="-40" y="-33" width="80" height="68" rx="20" fill={shell} />
  <path d="M-17,-18a11,11 0 1 1-.01,0zM17,-18a11,11 0 1 1-.01,0z" fill="#fffefa" />
  <path d={gaze && `M${gaze[0] - 17},${gaze[1] - 7}h.01m34,0h.01`} stroke-width="9.5" />
  <path d={lines} fill="none" />
  {@render children?.()}
</g>
