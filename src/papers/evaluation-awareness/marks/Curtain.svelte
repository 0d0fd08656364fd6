<!-- A pleated curtain across a panel, hanging from its rail at `top`. -->
<script lang="ts">
  import { filled } from '../../../math/linear';

  let { top, floor }: { top: number; floor: number } = $props();

  const [PLEATS, PLEAT] = [10, 34];
  const folds = $derived(
    filled(
      PLEATS,
      (i) =>
        `M${PLEAT * (i + 1)},${top}V${floor}l-13,4Q${PLEAT * (i + 0.7)},${(top + floor) / 2} ${PLEAT * (i + 0.9)},${top}z`,
    ).join(''),
  );
</script>

<path fill="#3f5f86" d="M0,{top}V{floor}{`q${PLEAT / 2},9 ${PLEAT},0`.repeat(PLEATS)}V{top}z" />
<path fill="#2e4868" d={folds} />
<path class="line grab" d="M2,{top}H338" />
