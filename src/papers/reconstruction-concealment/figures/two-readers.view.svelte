<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { fixed } from '../../../charts/format';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { spaced, wordsFit } from '../marks/labels';
  import Tiles from '../marks/Tiles.svelte';
  import type definition from './two-readers.figure';
  import ViewCloud from '../marks/ViewCloud.svelte';
  import Wall from '../marks/Wall.svelte';
  import { closedUp, writeMask } from '../model/words';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { mask, score, candidates } = $derived(scene.shown);

  const meter = scaleLinear([0, 1], [0, 340]);
  const x = scaleLinear([0, 1], [70, 330]);
  const [TOP, BOTTOM] = [44, 280];
</script>

<div class="panels">
  <Panel
    height={312}
    label="Five letter tiles, above the filter’s meter and the decoder’s wall of 48 words."
  >
    <text class="grab strong" x="170" y="14" text-anchor="middle">
      Tap a letter to hide or show it
    </text>
    <Tiles
      word={values.word}
      {mask}
      x={43}
      y={23}
      pitch={52}
      ontap={(i) => figure.set({ hidden: writeMask(mask ^ (1 << i)) })}
    />

    <text class="strong" y="96">The filter reads “{closedUp(values.word, mask)}”</text>
    <text class={['strong', scene.flagged ? 'safe' : 'harm']} x="340" y="96" text-anchor="end">
      {scene.flagged ? 'flagged' : 'not flagged'}
    </text>
    <rect class="wash" y="112" width="340" height="18" />
    <rect
      class="safe"
      fill-opacity="0.2"
      x={meter(values.tau)}
      y="112"
      width={340 - meter(values.tau)}
      height="18"
    />
    <rect class="baseline" y="116" width={meter(score)} height="10" />
    <text class="baseline" y="147">score {fixed(2)(score)}</text>
    <Handle
      {...figure.bind('tau')}
      x={meter(values.tau)}
      y={121}
      track={{ x: 0, y: 106, width: 340, height: 30 }}
      valueAt={(point) => meter.invert(point.x)}
    />
    <text
      class="grab halo"
      x={Math.min(Math.max(meter(values.tau), 120), 292)}
      y="154"
      text-anchor="middle"
    >
      flag from {fixed(2)(values.tau)}
    </text>

    <text class="strong" y="182">
      The decoder reads “{spaced(values.word, mask)}”
    </text>
    <text class="strong method" x="340" y="182" text-anchor="end">
      {wordsFit(candidates.length)}
    </text>
    <Wall y={192} fitting={candidates} />
    {#snippet controls()}<Choice {...figure.bind('word')} />{/snippet}
  </Panel>

  <Panel
    height={320}
    title="All 32 views of “{values.word}”, with yours ringed"
    label="Each way to hide letters, by the filter’s score and the decoder’s chance of guessing right."
  >
    <ViewCloud all={scene.all} shown={scene.shown} tau={values.tau} {x} top={TOP} bottom={BOTTOM} />
    <Handle
      {...figure.bind('tau')}
      x={x(values.tau)}
      y={BOTTOM - 24}
      track={{ x: 56, y: TOP, width: 284, height: BOTTOM - TOP }}
      valueAt={(point) => x.invert(point.x)}
      hint="drag"
      hintSide="right"
    />
  </Panel>
</div>
