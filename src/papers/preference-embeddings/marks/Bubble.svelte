<!-- Two lines of speech, centred on `x`, with a tail that points down at the speaker. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';

  interface Props {
    x: number;
    y: number;
    width: number;
    lines: string[];
    role: string;
    speaker?: number;
  }
  let { x, y, width, lines, role, speaker = x }: Props = $props();
</script>

<g class={role}>
  <path d="M{x - 5},{y + 36}h10L{tenth(speaker)},{y + 44}z" />
  <rect class="hollow" x={x - width / 2} {y} {width} height="36" rx="8" />
  {#each lines as line, i (i)}
    <text {x} y={y + 15 + 15 * i} text-anchor="middle">{line}</text>
  {/each}
</g>
