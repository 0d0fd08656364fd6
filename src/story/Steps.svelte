<!-- The stage's slim last row. -->
<script lang="ts">
  import Tag from '../charts/Tag.svelte';
  import type { Story } from './story.svelte';

  interface Props {
    story: Story;
    live: boolean;
    reported?: boolean;
    onstep: (index: number) => void;
    onexplore: () => void;
  }
  let { story, live, reported, onstep, onexplore }: Props = $props();

  // A screen reader that scrolls meets each picture beside its paragraph, so only a press speaks.
  let spoken = $state('');

  function step(index: number): void {
    if (!story.beats[index]) return;
    onstep(index);
    const { headline, picture } = story.beats[index];
    spoken = `Step ${index + 1} of ${story.beats.length}. ${headline} ${picture}`;
  }
</script>

<fieldset class="steps" disabled={!live}>
  <!-- Not `disabled` at the ends, which would drop the keyboard's focus. -->
  <button aria-disabled={story.index === 0 || undefined} onclick={() => step(story.index - 1)}>
    Back
  </button>
  <button
    aria-disabled={story.index === story.beats.length - 1 || undefined}
    onclick={() => step(story.index + 1)}
  >
    Next
  </button>
  <span class="pips" aria-hidden="true">
    {#each story.beats as { name }, i (name)}<i class={{ passed: i <= story.index }}></i>{/each}
  </span>
  <Tag {reported} />
  <button class="explore" onclick={onexplore}>Explore</button>
</fieldset>
<p class="unseen" role="status">{spoken}</p>
