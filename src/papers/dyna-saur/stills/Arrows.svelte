<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Mist from '../marks/Mist.svelte';
  import River, { DEPTH } from '../marks/River.svelte';
  import Verdicts from '../marks/Verdicts.svelte';
  import { outings, standing } from '../model/boating';

  const BANK = 14;
  const { pilot, fog } = standing(outings({ seed: 2, sudden: false, learner: 'fog' }), 6);
</script>

<Panel
  height={DEPTH + 2 * BANK}
  label="The river, with the filter’s arrow at each place. There are none in open water, and near the fog they point away from it."
>
  <At y={BANK}>
    <River above={BANK} below={BANK}>
      {#snippet water()}<Mist fog={fog!} /><Verdicts pilot={pilot!} fog={fog!} />{/snippet}
      <Label x={6.5} y={3} strong size={15} halo={false} text="fog: −100" />
      <Label x={1.7} y={3} strong role="method" text="+1 a step" />
    </River>
  </At>
</Panel>
