<script lang="ts">
  import { tenth, type Box } from '../../../charts/geometry';
  import { C_MAJOR, type Performance } from '../model/music';
  import { layoutOf } from './roll';
  import { notesOf } from './sound';

  interface Props {
    box: Box;
    performance: Performance;
    role?: string;
    /** The keys it should play. Notes that miss them are marked. */
    expected?: number[];
    /** Picks out the tune, or the manner, in its branch’s colour. */
    showTune?: boolean;
    showManner?: boolean;
    /** Seconds into the sound, while it plays. */
    playhead?: number;
  }
  let {
    box,
    performance,
    role = 'ink',
    expected,
    showTune,
    showManner,
    playhead,
  }: Props = $props();

  const notes = $derived(notesOf(performance));
  const { x, y, bars, contour, rhythm } = $derived(layoutOf(box, notes));
  const wrong = $derived(notes.filter(({ key }, n) => expected && key !== expected[n]));
  const large = $derived(box.height > 80);
</script>

<rect class="wash" {...box} rx="4" />
{#if large}
  <path class="rule" d={C_MAJOR.map((key) => `M${box.x},${tenth(y(key))}h${box.width}`).join('')} />
{/if}
{#if showTune}<path class="line method" d={contour()} />{/if}
{#if showManner}<path class="safe" d={rhythm()} />{/if}
<path class={role} d={bars(notes.filter((note) => !wrong.includes(note)))} />
{#if wrong.length}
  <path class="harm" d={bars(wrong)} />
  {#if large}
    <path
      class="thin muted"
      stroke-dasharray="2 2"
      d={bars(wrong.map((note) => ({ ...note, key: expected![notes.indexOf(note)] })))}
    />
  {/if}
{/if}
{#if playhead !== undefined}
  <path
    class="line grab"
    d="M{tenth(Math.min(x(playhead), box.x + box.width))},{box.y}v{box.height}"
  />
{/if}
