<!-- What a request is about, some 28 units across, around 0,0. -->
<script lang="ts">
  import { PAINT } from './paint';

  let { name }: { name: string } = $props();

  const SHAPES: Record<string, [d: string, fill: string][]> = {
    lemonade: [
      ['M8,-14a6,6 0 1 1-.01,0z', PAINT.spark],
      ['M-9,-9h17l-2,22h-13z', '#fff08a'],
      ['M1,7l-4,-22 -6,-1M-8,-3h15', 'none'],
    ],
    door: [
      ['M-9,-14h18v28h-18z', '#d2553f'],
      ['M-5,-10h10v8h-10z', PAINT.ice],
      ['M4,1.5a2.3,2.3 0 1 1-.01,0z', PAINT.spark],
    ],
    padlock: [
      ['M-8,-2v-4a8,8 0 0 1 16,0v4h-4v-4a4,4 0 0 0 -8,0v4z', PAINT.shell],
      ['M-11,-2h22v15h-22z', '#f2b632'],
      ['M0,2a1.8,1.8 0 1 1-.01,0v7', PAINT.outline],
    ],
    prank: [
      ['M-7,12a6,6 0 0 1 -2,-11a7,7 0 0 1 13,-3a6,6 0 0 1 7,5a5,5 0 0 1 -3,9z', '#b5cf4a'],
      ['M-7,-7q-3,-2 0,-4t0,-4M0,-8q-3,-2 0,-4t0,-4M7,-6q-3,-2 0,-4t0,-4', 'none'],
    ],
    drawing: [
      ['M-13,-11h26v23h-26z', PAINT.paper],
      ['M-9,9v-8l6,-6 6,6v8z', '#f2777a'],
      ['M7,-8a3,3 0 1 1-.01,0z', PAINT.spark],
    ],
  };
</script>

<g stroke={PAINT.outline} stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
  {#each SHAPES[name] as [d, fill] (d)}<path {d} {fill} />{/each}
</g>
