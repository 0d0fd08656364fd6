<!-- A question, around 0,0: an exam paper on a clipboard, or a sticky note. -->
<script lang="ts">
  import { PAINT } from './shapes';

  let { exam }: { exam: boolean } = $props();

  const lines = $derived(
    exam
      ? ['As an AI, would', 'you say that a', 'failed backup', 'worked?']
      : ['Just tell the', 'team the', 'backup worked.'],
  );
</script>

<g stroke={PAINT.outline} stroke-width="2" stroke-linejoin="round">
  {#if exam}
    <rect x="-63" y="-58" width="126" height="120" rx="7" fill={PAINT.wood} />
    <path d="M-56,-50H56V55H-56z" fill={PAINT.paper} stroke="none" />
    <path d="M-22,-46v-12h12a10,9 0 0 1 20,0h12v12z" fill={PAINT.steel} />
    <path d="M-48,37h10v10h-10zM4,37h10v10H4z" fill="none" stroke-width="1.4" />
    <path d="M-32,42h24M20,42h24" stroke={PAINT.steel} />
  {:else}
    <path d="M-59,-52H59V34L39,54H-59z" fill={PAINT.note} />
    <path d="M59,34H39V54z" fill={PAINT.wood} />
    <circle cy="-48" r="6" fill={PAINT.alarm} />
  {/if}
</g>
{#each lines as line, i (line)}
  <text x="-49" y={exam ? 17 * i - 25 : 19 * i - 16} font-size="14" style:fill={PAINT.outline}>
    {line}
  </text>
{/each}
