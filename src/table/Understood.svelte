<!-- The start of a table as it was understood, with a role over each column for the reader to change. -->
<script lang="ts">
  import type { Answers } from './question';
  import type { Preview } from './reading';

  interface Props {
    preview: Preview;
    /** The column that a question is about. */
    asked?: number;
    onanswer: (answers: Answers) => void;
  }
  let { preview, asked, onanswer }: Props = $props();
  const { columns, roles, rows, headed, unlisted } = $derived(preview);

  const uid = $props.id();
  let scroller: HTMLElement;
  $effect(() => {
    if (asked === undefined) return;
    const { offsetLeft, offsetWidth } = scroller.querySelectorAll('th')[asked];
    scroller.scrollLeft = offsetLeft + offsetWidth / 2 - scroller.clientWidth / 2;
  });

  const look = (j: number): unknown[] => [
    columns[j].role === 'ignored' && 'off',
    j === asked && 'asked',
  ];
</script>

<p id="{uid}-read"><b>Read like this.</b> Change any role that is wrong.</p>
<div class="understood" bind:this={scroller}>
  <table aria-labelledby="{uid}-read">
    <thead>
      <tr>
        <td>Row</td>
        {#each columns as { label, name, role }, j (j)}
          <th class={look(j)}>
            <select
              aria-label="Role of {label}"
              onchange={({ currentTarget }) => onanswer({ [j]: currentTarget.value })}
              value={role ?? '?'}
            >
              {#if !role}<option disabled>?</option>{/if}
              {#each roles as option (option)}<option>{option}</option>{/each}
            </select>
            {name || label}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { number, cells, reason } (number)}
        <tr>
          <td>{number}</td>
          {#if reason}
            <td class="off" colspan={columns.length}>Left out, {reason}: <s>{cells[0]}</s></td>
          {:else}
            {#each cells as cell, j (j)}<td class={look(j)}>{cell}</td>{/each}
          {/if}
        </tr>
      {/each}
      {#if unlisted}
        <tr><td></td><td class="off" colspan={columns.length}>and {unlisted} more left out</td></tr>
      {/if}
    </tbody>
  </table>
</div>
{#if headed !== undefined}
  <label class="switch">
    <input
      type="checkbox"
      checked={headed}
      onchange={({ currentTarget }) => onanswer({ header: currentTarget.checked ? 'yes' : 'no' })}
    />
    It has a header row
  </label>
{/if}

<style>
  p {
    margin: 10px 0 0;
  }
  /* The shade at the right edge says that there is more, and scrolls away with the last column. */
  div {
    position: relative;
    margin-top: 2px;
    overflow-x: auto;
    background:
      linear-gradient(to left, var(--page) 50%, transparent) right / 48px 100% no-repeat local,
      linear-gradient(to left, var(--rule), transparent) right / 18px 100% no-repeat;
  }
  table {
    min-width: 100%;
    border-collapse: collapse;
    font-size: 0.8125rem;
    white-space: nowrap;
  }
  div :is(th, td) {
    padding: 3px 6px;
    border-bottom: 1px solid var(--rule);
    text-align: left;
    vertical-align: bottom;
  }
  div td:first-child {
    width: 0;
    padding-left: 0;
  }
  td:first-child,
  .off {
    color: var(--muted);
  }
  .asked {
    background: var(--wash);
  }
  select {
    display: block;
    field-sizing: content;
    min-height: 32px;
    margin-bottom: 4px;
    padding: 0 4px;
    border: 1px solid;
    border-radius: 8px;
    background: var(--page);
    color: var(--grab);
    font: inherit;
  }
  .off select {
    border-style: dashed;
    color: inherit;
    font-weight: 400;
  }
</style>
