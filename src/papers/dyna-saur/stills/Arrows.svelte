<script lang="ts">
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Mist from '../marks/Mist.svelte';
  import River from '../marks/River.svelte';
  import Verdicts from '../marks/Verdicts.svelte';
  import { outings, standing } from '../model/boating';

  const { pilot, fog } = standing(outings({ seed: 2, sudden: false, learner: 'fog' }), 6);
</script>

<Panel
  height={320}
  label="The river, with the filter’s arrow at each place. There are none in open water, and near the fog they point away from it."
>
  <River>
    {#snippet water()}<rect fill="#c4ecfc" width="340" height="320" /><Mist fog={fog!} /><Verdicts
        pilot={pilot!}
        fog={fog!}
      />{/snippet}
    <Label x={170} y={196} strong size={15} text="fog: −100" />
    <Label x={190} y={72} strong role="method" text="+1 a step" />
  </River>
</Panel>
