<!-- A penguin in a scarf, around the root of its beak. It keeps its own colours in either theme. -->
<script lang="ts" module>
  /** Drawn sizes exaggerate the differences between beaks, so that a millimetre can be seen. */
  export const reach = (length: number): number => 2.4 * (length - 30);
  export const gape = (depth: number): number => 1.5 * (depth - 11);
</script>

<script lang="ts">
  import { tenth } from '../../../charts/geometry';

  let { beak }: { beak: number[] } = $props();

  const [COAT, BIB, HORN] = ['#27303d', '#ffffff', '#e5a04a'];
  const [long, half] = $derived([reach(beak[0]), gape(beak[1])].map(tenth));
</script>

<path fill={HORN} d="M-36,182h22q26,2 34,14h-58zM-68,182h22q24,3 30,15h-54z" />
<path
  fill={COAT}
  stroke="var(--faint)"
  d="M-30-42C-4-42 6-22 4,2C3,20 0,30 4,44C20,80 24,130 8,166C0,184-20,190-42,190C-62,190-78,186-106,190C-97,180-94,170-94,150C-96,100-80,60-70,34C-66,22-68,6-67-6C-66-28-52-42-30-42z"
/>
<path
  fill={BIB}
  d="M2-10C-4-24-24-28-37-17C-50-6-48,20-42,40C-52,80-68,130-56,186C-30,191-3,185 6,165C22,130 18,80 2,44C-2,30 3,14 2-10z"
/>
<path
  fill={COAT}
  opacity="0.08"
  d="M-42,40C-52,80-68,130-56,186Q-16,193 1,172C-50,180-44,100-24,46z"
/>
<path
  fill={COAT}
  stroke={BIB}
  stroke-opacity="0.35"
  d="M-58,58C-34,60-30,110-48,152C-68,130-78,78-58,58z"
/>
<circle fill={COAT} cx="-17" cy="-9" r="5" />
<circle fill={BIB} cx="-15.4" cy="-10.8" r="1.6" />
<path
  class="method"
  d="M-69,16Q-34,30 5,17Q10,28 7,39Q-34,54-75,40Q-75,26-69,16zM-26,40l20-2q2,26 10,48l-20,5q-9-24-10-51z"
/>
<path
  fill="none"
  stroke={BIB}
  stroke-opacity="0.7"
  stroke-width="3"
  d="M-21,70l20-4M-18,79l20-4M-54,22l-3,22M-44,23l-2,23"
/>
<path
  fill={HORN}
  d="M-2,{-half}Q{0.7 * long},{-half} {long},2Q{0.55 * long},{half} -2,{half}Q-8,0 -2,{-half}z"
/>
<path fill="none" stroke={COAT} stroke-opacity="0.6" d="M-5,1L{long - 2},2" />
