<!-- A share of the say, flowing down from one place to another. -->
<script lang="ts">
  import { tenth, type Point } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';

  interface Props {
    from: Point;
    to: Point;
    width: number;
    role: string;
    opacity?: number;
  }
  let { from, to, width, role, opacity = 0.55 }: Props = $props();

  const shape = travel(() => [from.x, from.y, to.x, to.y, width]);
  const [x0, y0, x1, y1, thickness] = $derived(shape.current.map(tenth));
  const bend = $derived(tenth((y0 + y1) / 2));
</script>

<path
  class="thin {role}"
  stroke-width={thickness}
  stroke-opacity={opacity}
  d="M{x0},{y0}C{x0},{bend} {x1},{bend} {x1},{y1}"
/>
