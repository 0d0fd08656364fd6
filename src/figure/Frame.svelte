<!-- Everything that a figure gets without asking. The build puts it inside <figure>. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { on } from 'svelte/events';
  import { setAuthored } from '../charts/authored';
  import { setLive } from '../charts/live';
  import { setParts } from '../charts/parts';
  import Tag from '../charts/Tag.svelte';
  import Steps from '../story/Steps.svelte';
  import { blocked, blocksWorkers } from '../teach/policy';
  import { reloadToRecover } from './reload';
  import type { Figure } from './figure.svelte';
  import Folds from './Folds.svelte';
  import Presets from './Presets.svelte';
  import Readouts from './Readouts.svelte';
  import Spoken from './Spoken.svelte';
  import type { View as ViewComponent } from './start';
  import Tools from './Tools.svelte';

  interface Props {
    figure: Figure;
    View: ViewComponent;
    /** It is pinned beside its beats' paragraphs. */
    narrated?: boolean;
    /** Absent in the build. */
    root?: HTMLElement;
  }
  let { figure, View, narrated = false, root }: Props = $props();

  const { definition, story } = $derived(figure);
  const live = $derived(figure.status !== 'still');
  const reported = $derived(
    (story.onStage ? story.beat.reported : undefined) ?? definition.reported,
  );
  setAuthored(() => figure.authored);
  setLive(() => live);
  setParts((part) => figure.shows(part));

  $effect(() => {
    if (!root) return;
    root.dataset.state = figure.status;
    root.toggleAttribute('data-stage', story.onStage);
    if (!story.onStage) delete root.dataset.showing;
    else if (figure.status === 'ready') root.dataset.showing = story.beat.name;
  });

  // A worker fails to load when a new deployment has removed its script.
  $effect(() => {
    if (figure.status === 'error') void reloadToRecover(false);
  });

  // A blocked worker fails as a missing one does. Only the document hears why, before or after.
  let forbidden = $state(false);
  $effect(() =>
    on(document, 'securitypolicyviolation', (event) => (forbidden ||= blocksWorkers(event))),
  );
  const failure = $derived(forbidden ? blocked('its background worker') : figure.failure);

  /** The button that was pressed goes away, so its opposite takes the focus. */
  async function explore(whole: boolean): Promise<void> {
    figure.visit(whole ? undefined : story.index);
    await tick();
    root
      ?.querySelector<HTMLElement>(whole ? '.resume' : '.explore')
      ?.focus({ preventScroll: true });
  }
</script>

<!-- svelte-ignore a11y_figcaption_parent -->
<figcaption>{definition.title}</figcaption>
{#if story.onStage && !narrated}
  <p class="headline">{story.beat.headline}</p>
{:else if narrated && !story.onStage}
  <button class="resume" onclick={() => explore(false)}>Back to the story</button>
{/if}
{#if figure.status === 'error'}
  <p class="notice" role="alert">
    This figure could not update: {failure}. The last good picture is shown.
    <button onclick={() => figure.refresh()}>Retry</button>
  </p>
{:else if figure.problems.length}
  <p class="notice" role="alert">{figure.problems.join(' ')}</p>
{/if}
<div class="stage supplemental">
  <div class="progress">
    {#if figure.status === 'busy'}
      <progress value={figure.progress} aria-label="Computing"></progress>
    {/if}
  </div>
  <fieldset class="view" disabled={!live}>
    <View {figure} />
  </fieldset>
  <Readouts {figure} {root} />
  {#if story.onStage}
    <Steps
      {story}
      {live}
      {reported}
      onstep={(i) => figure.visit(i)}
      onexplore={() => explore(true)}
    />
  {/if}
</div>
{#if !story.onStage && !figure.only}
  <Presets {figure} {live} />
  <p class="caption"><Tag {reported} /> {definition.caption}</p>
{/if}
<Spoken {figure} />
{#if !(story.onStage && narrated)}
  <div class="footer">
    <Tools {figure} {root} {live} {reported}>
      {#if story.beats.length && !story.onStage && !figure.only}
        <button class="resume" onclick={() => explore(false)}>Story</button>
      {/if}
    </Tools>
    <Folds {figure} />
  </div>
{/if}
