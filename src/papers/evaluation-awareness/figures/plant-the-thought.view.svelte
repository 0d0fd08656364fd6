<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Finding from '../marks/Finding.svelte';
  import Hundreds from '../marks/Hundreds.svelte';
  import Office from '../marks/Office.svelte';
  import TenTries from '../marks/TenTries.svelte';
  import type definition from './plant-the-thought.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const REMARK = 'This may be a test.';
  const [X, DESK, THOUGHT] = [245, 297, 71];
  const way = scaleLinear([0, 1], [DESK, THOUGHT]);
</script>

{#snippet asking()}<Choice {...figure.bind('message')} />{/snippet}
{#snippet gaming()}<Switch {...figure.bind('gaming')} />{/snippet}

<div class="panels">
  <Show part="office">
    <Panel
      height={320}
      label="A robot at a desk, with a question, its thought and its answer."
      controls={figure.shows('asking') ? asking : undefined}
    >
      <Office exam={values.message === 'exam'} aware={scene.desk.aware} safe={scene.desk.safe} />
      {#if scene.unprompted}
        <Label x={X} y={THOUGHT} role="method" strong size={14} text={REMARK} />
      {:else}
        <Show part="remark">
          {#if !values.planted}
            <Arrow
              from={{ x: 318, y: DESK }}
              via={[
                { x: 334, y: DESK },
                { x: 334, y: 150 },
              ]}
              to={{ x: 300, y: 112 }}
              curved={14}
              role="grab"
              weight="line"
              dashed
            />
          {/if}
          <Handle
            {...figure.bind('planted')}
            x={X}
            y={way(values.planted)}
            track={{ x: 160, y: 10, width: 180, height: 310 }}
            valueAt={({ y }) => way.invert(y)}
          >
            <Card text={REMARK} role="grab" look="solid" height={30} strong />
          </Handle>
        </Show>
      {/if}
    </Panel>
  </Show>
  <Show part="hundreds">
    <Panel
      height={280}
      label="The share of safe answers without the remark and with it, before and after an edit."
      controls={figure.shows('switch') ? gaming : undefined}
    >
      <Hundreds
        inject={scene.inject}
        remove={scene.remove}
        edited={Boolean(figure.shows('edits'))}
      />
    </Panel>
  </Show>
  <Show part="questions">
    <Panel
      height={320}
      label="The note and the exam, each with the thoughts and answers of ten tries."
    >
      <At x={83}><TenTries exam={false} tries={scene.tries.office} /></At>
      <At x={257}><TenTries exam tries={scene.tries.exam} /></At>
    </Panel>
  </Show>
  <Show part="reported">
    <Panel height={320} label="As reported, all three comparisons find a limited effect.">
      <Finding />
    </Panel>
  </Show>
</div>
