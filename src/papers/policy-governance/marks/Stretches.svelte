<!-- Stretches of time along a chart's numbered rows, as one path. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';

  interface Props {
    rows: { from: number; to: number }[][];
    role: string;
    opacity?: number;
    /** How much of a row's height they take, from its top. */
    share?: number;
  }
  let { rows, role, opacity, share = 1 }: Props = $props();

  const layout = getLayout();
  const boxes = travel(() => {
    const { x, y } = layout();
    return rows.map((stretches, row) =>
      stretches.map(({ from, to }) => [x(from), y(row) - y.band / 2, x(to), share * y.band]),
    );
  });
  const d = $derived(
    boxes.current
      .flat()
      .map((box) => box.map(tenth))
      .map(([left, top, right, height]) => `M${left},${top}H${right}v${height}H${left}z`)
      .join(''),
  );
</script>

<path class={role} fill-opacity={opacity} clip-path={layout().clip} {d} />
