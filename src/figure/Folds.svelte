<script lang="ts">
  import { formatCell } from '../charts/format';
  import type { Figure } from './figure.svelte';

  let { figure }: { figure: Figure } = $props();

  const { provenance, title } = $derived(figure.definition);
  // A closed table is not redrawn during a drag.
  let open = $state(false);
  // svelte-ignore state_referenced_locally
  const opening = figure.definition.table(figure.scene, figure.values);
  const table = $derived(open ? figure.definition.table(figure.scene, figure.values) : opening);
</script>

<details>
  <summary>What is simulated here</summary>
  <dl class="provenance">
    <dt>From the paper</dt>
    <dd>{provenance.paper}</dd>
    <dt>Ours</dt>
    <dd>{provenance.ours}</dd>
    <dt>Left out</dt>
    <dd>{provenance.omitted}</dd>
  </dl>
</details>
<details bind:open>
  <summary>Data table</summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="data" tabindex="0" role="group" aria-label="Data for: {title}">
    <table>
      <thead>
        <tr>
          {#each table.columns as column, i (i)}<th scope="col">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows as row, i (i)}
          <tr>
            {#each row as cell, j (j)}<td>{formatCell(cell)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</details>
