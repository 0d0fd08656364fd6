<!-- Balls in a `Net`, heaped around the squares that they were aimed at. They fly there from the spot. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import type { Point } from '../../../charts/geometry';
  import { between, travel } from '../../../charts/motion.svelte';
  import { clamp } from '../../../math/scalar';
  import Ball from './Ball.svelte';
  import { across, down } from './net';

  let { shots, r, spot }: { shots: number[]; r: number; spot: Point } = $props();

  const GOLDEN_ANGLE = 2.4;
  const layout = getLayout();
  const balls = travel(
    () => {
      const { x, y, box } = layout();
      return shots.map((cell, i) => {
        const earlier = shots.slice(0, i).filter((other) => other === cell).length;
        const [out, turn] = [0.9 * r * Math.sqrt(earlier), GOLDEN_ANGLE * earlier];
        return {
          x: clamp(x(across(cell)) + out * Math.cos(turn), box.x, box.x + box.width),
          y: clamp(y(down(cell)) + out * Math.sin(turn), box.y, box.y + box.height - r),
          r,
        };
      });
    },
    (_, to) =>
      between(
        to.map(() => ({ ...spot, r: 10 })),
        to,
      ),
  );
</script>

{#each balls.current as ball, i (i)}<Ball {...ball} />{/each}
