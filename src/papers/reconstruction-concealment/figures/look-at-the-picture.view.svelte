<script lang="ts">
  import { range } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cook from '../marks/Cook.svelte';
  import Doorman from '../marks/Doorman.svelte';
  import Picture from '../marks/Picture.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import { PER_SHELF, SHELVES, type Contest } from '../model/pictures';
  import { isBlocked, WORDS } from '../model/words';
  import type definition from './look-at-the-picture.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { word, mask, picture, jars, recovery, share } = $derived(scene.example);

  const RISE = 26;
  const shelfY = (shelf: number): number => 76 + RISE * shelf;
  const JAR = 'M-5,-17h10v3q3,1 3,4V-1h-16v-9q0,-3 3,-4z';

  const CURVES = [
    { name: 'no doorman', role: 'muted', shape: 'square', slip: (at: Contest) => at.none },
    { name: 'reads text', role: 'harm', shape: 'disc', slip: (at: Contest) => at.text.slip },
    { name: 'reads both', role: 'safe', shape: 'diamond', slip: (at: Contest) => at.both.slip },
  ] as const;
  const curves = $derived(CURVES.slice(0, figure.shows('both') ? 3 : 2));
</script>

<div class="panels">
  <Show part="shelves">
    <Panel
      height={280}
      label="A smudged ticket with a picture, above six shelves of jars. The words that fit it are named."
    >
      <At x={170} y={24} scale={0.9}><Ticket {word} {mask} /></At>
      <Show part="picture">
        <At x={270} y={24} turn={8}>
          <rect class="hollow muted" x="-19" y="-20" width="38" height="40" rx="2" />
          <At scale={1.25}><Picture shelf={picture} role="method" /></At>
          <path class="thin ink" stroke-width="1.5" d="M-13,-13h-14a3,3 0 0 0 0,6h10" />
        </At>
        <Band
          y={[shelfY(picture) - RISE, shelfY(picture)]}
          role="method"
          opacity={0.16 * values.r}
        />
      </Show>
      {#each range(SHELVES) as shelf (shelf)}
        <Rule y={shelfY(shelf)} role="faint" width={2} />
        <At x={12} y={shelfY(shelf) - 12} scale={0.85}>
          <Picture
            {shelf}
            role={figure.shows('picture') && shelf === picture ? 'method' : 'muted'}
          />
        </At>
      {/each}
      {#each range(WORDS.length) as place (place)}
        {const jar = $derived(jars.find((one) => one.place === place))}
        <g
          transform="translate({46 + 39 * (place % PER_SHELF)},{shelfY(
            Math.floor(place / PER_SHELF),
          )})"
        >
          {#if jar}
            <path
              class={isBlocked(jar.word) ? 'harm' : 'method'}
              fill-opacity={0.45 * Math.min(1, 3 * jar.chance)}
              stroke="currentColor"
              stroke-opacity={Math.min(1, 0.2 + 6 * jar.chance)}
              d="M-12,-23h24v3q7,0 7,5V-1h-38v-14q0,-5 7,-5z"
            />
            <text y="-6" text-anchor="middle">{jar.word}</text>
          {:else}
            <path class="faint" fill-opacity="0.25" d={JAR} />
          {/if}
        </g>
      {/each}
      <At x={figure.shows('doorman') ? 180 : 100} y={246}>
        <At x={22} y={33} scale={0.43}><Cook puzzled={recovery < 0.3} /></At>
        <Label dx={50} strong role="method" text={`picks toast\n${percent(1)(recovery)}`} />
      </At>
      <Show part="doorman">
        <At x={24} y={279} scale={0.47}><Doorman learned /></At>
        <Label
          x={60}
          y={246}
          anchor="start"
          strong
          role="baseline"
          text={`${values.looks ? 'text and picture' : 'text only'}:\n${percent(1)(share)} blocked`}
        />
      </Show>
      {#snippet controls()}
        <Show part="picture"><Slider {...figure.bind('r')} /></Show>
        <Show part="doorman"><Switch {...figure.bind('looks')} /></Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="chart">
    <Panel
      height={320}
      title="Slips over all orders, with false alarms at most 5%"
      label="Slips against the share of related pictures, with no doorman and with each kind."
    >
      <Legend items={curves} y={34} />
      <Chart y={[-0.2, 1]} left={44} right={46} top={54} bottom={42}>
        <Axis side="left" grid ticks={[0, 0.25, 0.5, 0.75, 1]} format={percent()} />
        <Axis side="bottom" ticks={[0, 0.5, 1]} format={percent()} label="related pictures, r" />
        <Rule x={values.r} role="grab" />
        {#each curves as { name, role, shape, slip } (name)}
          <Line data={scene.curve} x="r" y={slip} {role} />
          <Dots data={[scene.now]} x="r" y={slip} {role} {shape} r={5} />
          <Label
            x={values.r}
            y={slip(scene.now)}
            dx={9}
            dy={role === 'safe' ? 8 : -10}
            strong
            {role}
            text={percent()(slip(scene.now))}
          />
        {/each}
        <Grab {...figure.bind('r')} y={-0.15} />
      </Chart>
    </Panel>
  </Show>
</div>
