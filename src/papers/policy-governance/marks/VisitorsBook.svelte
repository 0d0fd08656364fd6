<!-- A page of a visitors' book, 214 wide, with a row of its chart for each line. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { Page } from '../figures/who-got-in.figure';

  let { page, erased }: { page: Page; erased: boolean } = $props();

  const [CODES, CLEAR] = [168, 14];
  const layout = getLayout();
  const lines = $derived(
    page
      .map((line, row) => ({ ...line, row, code: erased ? line.after : line.before }))
      .filter(({ code }) => code),
  );
</script>

<rect class="muted" y="6" width="214" height="308" rx="8" />
<path class="blank" d="M14,11h191q4,0 4,4v290q0,4 -4,4h-191z" />
<text class="strong" x="24" y="39" font-size="15">Visitors</text>
{#each page as { day, after }, row (day)}
  <At y={row}>
    <path class="rule" d="M22,23h180" />
    {#if erased && !after}
      <path
        class="line harm"
        style:stroke-width="9"
        opacity="0.16"
        d="M30,5l22,-10l-6,11l28,-11l-6,11l28,-11l-6,11l26,-10"
      />
    {/if}
  </At>
{/each}
{#each lines as { day, visitor, wrong, row } (day)}
  <Label y={row} dx={24} role="muted" text="Day {day}" />
  <Label y={row} dx={80} size={15} strong role={wrong ? 'harm' : 'ink'} text={visitor} />
{/each}
<Show part="fingerprints">
  <text class="muted" x={CODES} y="39" text-anchor="middle">fingerprint</text>
  {#each lines as { day, code, before, row }, i (day)}
    {#if i}
      <Arrow
        from={{ x: CODES, y: layout().y(lines[i - 1].row) + CLEAR }}
        to={{ x: CODES, y: layout().y(row) - CLEAR }}
        weight="thin"
        role="muted"
      />
    {/if}
    <At y={row} dx={CODES}>
      <Card text={code!} width={54} strong role={code === before ? 'ink' : 'harm'} />
    </At>
  {/each}
</Show>
