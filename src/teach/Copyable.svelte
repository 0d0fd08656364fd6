<!-- Text with a Copy button. Where the clipboard is denied, the text is selected instead. -->
<script lang="ts">
  import { copySelected } from './clipboard';

  let { label, text, rows }: { label: string; text: string; rows: number } = $props();

  let field: HTMLTextAreaElement;
  let outcome = $state({ text: '', message: '' });

  async function copy(): Promise<void> {
    field.select();
    outcome = { text, message: await copySelected(text) };
  }
</script>

<textarea
  bind:this={field}
  aria-label={label}
  readonly
  {rows}
  spellcheck="false"
  translate="no"
  value={text}></textarea>
<p>
  <button onclick={copy}>Copy {label.toLowerCase()}</button>
  <span role="status">{outcome.text === text ? outcome.message : ''}</span>
</p>

<style>
  textarea {
    display: block;
    width: 100%;
    padding: 6px 8px;
    border: 1px solid var(--faint);
    border-radius: 6px;
    background: var(--wash);
    color: inherit;
    font:
      0.8125rem/1.4 ui-monospace,
      monospace;
    word-break: break-all;
    resize: vertical;
  }
  p {
    margin: 6px 0;
  }
</style>
