<script lang="ts">
  import { sum } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Followed from '../marks/Followed.svelte';
  import Frame from '../marks/Frame.svelte';
  import Menu from '../marks/Menu.svelte';
  import Runs from '../marks/Runs.svelte';
  import { at } from '../marks/shapes';
  import Tally from '../marks/Tally.svelte';
  import Tray from '../marks/Tray.svelte';
  import { MENU, NEARLY_ALL, weightsOf } from '../model/menu';
  import type definition from './hold-the-pineapple.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { orders } = $derived(scene);
  const { entanglement } = $derived(values);

  const halos = $derived(weightsOf(entanglement, NEARLY_ALL));
  const pizza = $derived(sum(halos.filter((_, i) => MENU[i].dish === 'pizza')));
  const bare = $derived(!figure.shows('one') && !figure.shows('paths'));
  const setting = $derived(
    values.safeguard === 'sld' && figure.shows('strength')
      ? figure.bind('setting').labels[values.setting]
      : '',
  );
  // Tuning a safeguard also turns it on, so that no control ever does nothing.
  const tuned = $derived(values.safeguard === 'ours' ? 'ours' : 'sld');
  const strength = $derived(tuned === 'ours' ? 'our-strength' : 'sld-strength');
</script>

<div class="panels">
  <Show part="map">
    <Panel
      height={280}
      label="A menu of soup, pizza, pasta and salad, with pineapple on the top row and plain on the bottom. Paths run from noise to the dishes."
    >
      <Menu y={138} halos={figure.shows('word') ? halos : []} faded={!bare}>
        {#if bare}
          <Label x={170} y={-88} role="harm" strong text="with pineapple" />
          <Label x={170} y={4} role="muted" strong text="plain" />
        {/if}
        <Show part="one">
          <Followed trace={scene.trace} step={values.step} />
          <Label {...at(scene.trace[0].x)} dx={8} text="start" />
        </Show>
        <Show part="paths"><Runs {orders} /></Show>
      </Menu>
      <Show part="one">
        <At x={170} y={32} scale={1.1}><Frame step={values.step} /></At>
        <Legend
          y={264}
          items={[
            { name: 'the picture so far', role: 'ink' },
            { name: 'guess for “pizza”', role: 'safe', hollow: true },
          ]}
        />
      </Show>
      <Show part="paths">
        <Label y={10} anchor="start" strong text="With {scene.guard} {setting}" />
        <Tally {orders} y={246} />
      </Show>
      <Show part="word">
        <Label
          y={30}
          anchor="start"
          role="harm"
          text="{percent()(pizza)} of the halo is on pizza"
        />
      </Show>
      <Show part="tangle">
        <Chart x={[0, NEARLY_ALL]} left={180} right={22} top={30} bottom={249}>
          <Rule y={1} role="faint" width={2} />
          <Grab {...figure.bind('entanglement')} y={1} hint="drag" />
        </Chart>
      </Show>
      {#snippet controls()}
        <Show part="one"><Scrubber {...figure.bind('step')} /></Show>
        <Show part="safeguard"><Choice {...figure.bind('safeguard')} /></Show>
        <Show part="setting">
          <Choice
            {...figure.bind('setting')}
            onchange={(setting) => figure.set({ setting, safeguard: 'sld' })}
          />
        </Show>
        <Show part="strength">
          <Slider
            {...figure.bind(strength)}
            onchange={(k) => figure.set({ [strength]: k, safeguard: tuned })}
          />
        </Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="tray">
    <Panel height={300} title="What was served" label="The 64 finished dishes, on a tray.">
      <At x={32} y={24}><Tray {orders} side={276} /></At>
    </Panel>
  </Show>
</div>
