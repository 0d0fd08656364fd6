<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Tag from '../charts/Tag.svelte';
  import { reloadToRecover } from './reload';
  import type { Figure } from './figure.svelte';

  interface Props {
    figure: Figure;
    root?: HTMLElement;
    live: boolean;
    reported?: boolean;
    /** Further buttons. */
    children: Snippet;
  }
  let { figure, root, live, reported, children }: Props = $props();

  const seed = $derived(
    Object.entries(figure.definition.params).find(([, { kind }]) => kind === 'seed'),
  );

  function reseed(): void {
    if (!seed) return;
    const [name, { max }] = seed;
    figure.set({ [name]: (Number(figure.values[name]) % Number(max)) + 1 });
  }

  /** The tool whose script did not arrive. */
  let missing = $state<string>();
  async function load<Module>(
    tool: string,
    loading: Promise<Module>,
  ): Promise<[Module, typeof import('./teaching')] | []> {
    const modules = await Promise.all([loading, import('./teaching')]).catch(() => undefined);
    if (!modules) await reloadToRecover(missing === tool);
    missing = modules ? undefined : tool;
    return modules ?? [];
  }

  async function share(): Promise<void> {
    const [dialog, teaching] = await load('Share', import('../teach/share'));
    dialog?.openShare(() => teaching!.sharingOf(figure, root!));
  }

  /** An embed that was asked for as a slide stays one. */
  let alwaysSlide = $state(false);
  let endSlide = $state<() => void>();
  let presentButton = $state<HTMLElement>();

  async function startSlide(): Promise<void> {
    const [slide, teaching] = await load('Present', import('../teach/slide'));
    endSlide ??= slide?.showAsSlide(root!, () => teaching!.clicker(figure));
  }

  async function present(): Promise<void> {
    await startSlide();
    // Where full screen is denied, the figure still fills the window.
    if (endSlide && document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => {});
  }

  function exit(): void {
    if (!endSlide || alwaysSlide) return;
    endSlide();
    endSlide = undefined;
    if (document.fullscreenElement) void document.exitFullscreen();
    root?.scrollIntoView({ block: 'nearest' });
    presentButton?.focus({ preventScroll: true });
  }

  onMount(() => {
    alwaysSlide = /^(slide|picture)$/.test(document.body.dataset.mode ?? '');
    if (alwaysSlide) void startSlide();
  });
</script>

<svelte:document
  onfullscreenchange={() => document.fullscreenElement || exit()}
  onkeydown={({ key }) => key === 'Escape' && !document.querySelector('dialog[open]') && exit()}
/>

<fieldset class="tools" disabled={!live}>
  <Tag {reported} />
  {@render children()}
  <button onclick={() => figure.reset()}>Reset</button>
  {#if seed}<button onclick={reseed}>New seed</button>{/if}
  {#if !alwaysSlide}
    <button bind:this={presentButton} onclick={endSlide ? exit : present}>
      {endSlide ? 'Exit' : 'Present'}
    </button>
  {/if}
  <button aria-haspopup="dialog" onclick={share}>Share</button>
</fieldset>
{#if missing}
  <p class="notice" role="alert">
    {missing} did not load. Check the connection, then press it again.
  </p>
{/if}
