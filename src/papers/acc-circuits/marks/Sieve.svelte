<!-- A garden sieve, with dust trickling out of it. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { tenth } from '../../../charts/geometry';
  import { SIEVE } from './stones';

  const { mesh, floor } = SIEVE;
  /** Two families of chords across the sieve's floor, drawn in a unit circle and flattened. */
  const WIRES = range(-0.95, 1, 0.1)
    .flatMap((offset) =>
      [1, -1].map((lean) => {
        const half = Math.sqrt(1 - offset ** 2);
        const end = (t: number): number[] =>
          [170 + 116 * lean * (offset + t), mesh + 17 * (offset - t)].map(tenth);
        return `M${end(half)}L${end(-half)}`;
      }),
    )
    .join('');
  const TRICKLE = range(-2, 3)
    .map((i) => `M${170 + 17 * i},${mesh + 42 + 4 * (i & 1)}v${17 + 6 * Math.abs(i)}`)
    .join('');
</script>

<path class="line faint" stroke-dasharray="0 8" d={TRICKLE} />
<path
  fill="#c99a5b"
  fill-opacity="0.5"
  d="M6,{mesh}v-16a164,24 0 0 1 328,0v16a164,24 0 0 0 -328,0z"
/>
<path class="thin faint" stroke-width="0.7" d={WIRES} />
<path fill="#b9833f" d="M6,{mesh - 2}a164,24 0 0 0 328,0v11a164,24 0 0 1 -328,0z" />
<path fill="none" stroke="#b9833f" stroke-width="3" d="M6,{mesh + 8}v-24a164,24 0 0 1 328,0v24" />
<path class="thin faint" d="M0,{floor}H340" />
