<!-- A boundary as a thumbnail, with every cell between the thresholds at one size. -->
<script lang="ts">
  import { square } from '../../../charts/glyphs';

  let {
    answers,
    side,
    outline = 'thin faint',
  }: { answers: number[]; side: number; outline?: string } = $props();

  const ACROSS = 5;
  const cell = $derived(side / ACROSS);
  const green = $derived(
    answers
      .map((answer, i) =>
        answer
          ? square(
              { x: ((i % ACROSS) + 0.5) * cell, y: side - (Math.floor(i / ACROSS) + 0.5) * cell },
              cell,
            )
          : '',
      )
      .join(''),
  );
</script>

<rect class="wash" width={side} height={side} />
<path class="safe" opacity="0.65" d={green} />
<rect class={outline} width={side} height={side} />
