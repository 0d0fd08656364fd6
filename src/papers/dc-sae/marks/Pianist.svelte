<!-- Ada at a grand piano, from the side, in a box 340 by 200. -->
<script lang="ts">
  import { filled } from '../../../math/linear';
  import { head } from './stave';

  /** The keyboard recedes up and to the right, in twelve white keys. */
  const key = (i: number): string => `${132 + 1.5 * i},${124 - 2 * i}`;
  const JOINS = filled(11, (i) => `M${key(i + 1)}h30`).join('');
  const SHARPS = [1, 2, 4, 5, 6, 8, 9, 11].map((i) => `M${key(i)}m15,0h15`).join('');
  const DRIFTING = [
    { x: 132, y: 62, radius: 5 },
    { x: 156, y: 44, radius: 6 },
    { x: 188, y: 34, radius: 7 },
  ];
</script>

<ellipse class="wash" cx="174" cy="190" rx="160" ry="9" />
<g class="ink">
  <path fill-opacity="0.8" d="M180,96L296,14q26,-6 34,14q2,10 -8,14L212,98z" />
  <path class="line" d="M286,112l14,-60" />
  <path d="M162,124l18,-28H300q32,2 30,18v18q-2,12 -40,14H162z" />
  <path
    d="M130,124h36v14h-36zM168,140h14l-4,50h-6zM296,138h14l-4,48h-6zM194,140h5v40h-5zM180,180h22v5h-22z"
  />
</g>
<path class="wash" d="M174,119l11,-18H298q26,2 25,11q-4,7 -34,7z" />
<path class="thin faint" stroke-width="0.7" d="M184,115H308M187,111H316M190,107H312M193,104H300" />
<g data-theme="light">
  <path class="hollow ink" d="M{key(0)}h30l18,-24h-30z" />
  <path class="thin faint" stroke-width="0.5" d={JOINS} />
  <path class="thin ink" stroke-width="1.2" d={SHARPS} />
</g>

<path
  class="ink"
  d="M38,142h62q4,0 4,5v6h-6l-2,38h-5l-2,-38h-40l-2,38h-5l-2,-38h-6v-6q0,-5 4,-5z"
/>
<g class="muted" stroke-linecap="round">
  <path class="thin" stroke-width="17" d="M68,133h44l10,46" />
  <path class="thin ink" stroke-width="8" d="M119,186h18" />
</g>
<g stroke="#c9993c" stroke-linecap="round" stroke-linejoin="round" fill="none">
  <path stroke="#ad802c" stroke-width="9" d="M86,88l22,18l32,-3" />
  <path fill="#c9993c" stroke-width="6" d="M57,130q-1,-44 17,-52q18,-2 19,14l-4,38z" />
  <path stroke="#dcae52" stroke-width="10" d="M78,90l18,26l34,-1" />
  <path stroke="#f3d2b8" stroke-width="7" d="M143,102l9,3M134,114l10,3" />
</g>

<g class="method" opacity="0.55">
  <path d={DRIFTING.map(head).join('')} />
  <path class="thin" stroke-width="1.5" d="M137,61v-20q2,7 8,9M162,43v-26M195,33v-26" />
  <path class="thin" stroke-width="4" d="M161.5,18l34,-10" />
</g>
