<!-- What the paper measured with the knob turned far up, in multiples of DIAL's predicted stop. -->
<script lang="ts">
  import { diamond } from '../../../charts/glyphs';
  import Robot from '../../../charts/marks/Robot.svelte';
  import { filled } from '../../../math/linear';
  import { reported } from '../reported';
  import EndStop from './EndStop.svelte';
  import Glove from './Glove.svelte';
  import { PAINT } from './paint';

  const { models, saturation, 'film-ratio': ratio } = reported;
  const [ZERO, STOP] = [88, 96];
  const lanes = filled(models.value, (i) => 52 + 39 * i);
  const reach = STOP * saturation.value;
</script>

<rect class="method" width="340" height="234" rx="14" fill-opacity="0.13" />
<text class="method strong" x="12" y="21" font-size="15">DIAL, in {models.value} real models</text>
<g transform="translate({ZERO + STOP},129)scale(2)"><EndStop height={96} fill="#0b5c91" /></g>
{#each lanes as y (y)}
  <g transform="translate({ZERO},{y})"><Glove {reach} colour={PAINT.dial} /></g>
  <Robot x={31} y={y + 1} size={42} />
{/each}
<path class="reported halo" d={lanes.map((y) => diamond({ x: ZERO + reach, y }, 7)).join('')} />
<text x="216" y="78">the end stop,</text>
<text x="216" y="94">predicted from</text>
<text x="216" y="110">the weights</text>
<text class="reported strong" x="216" y="156" font-size="18">{saturation.text}</text>
<text class="reported strong" x="216" y="174">times the stop</text>

<rect class="baseline" y="240" width="340" height="80" rx="14" fill-opacity="0.15" />
<text class="baseline strong" x="12" y="260" font-size="15">FiLM, in one</text>
<text class="reported strong" x="330" y="261" font-size="18" text-anchor="end">
  {ratio.value} times as far
</text>
<g transform="translate({ZERO},294)"><Glove reach={250} colour={PAINT.steel} cut /></g>
<Robot x={31} y={295} size={42} mood="torn" />
