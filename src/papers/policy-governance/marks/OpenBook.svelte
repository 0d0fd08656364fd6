<!-- The rule book lying open, 328 wide and 112 high from 6,0: rules to tap, and the edits that they cost. -->
<script lang="ts">
  import { WITH_ETHICS, type RuleName } from '../model/rules';
  import Chip from './Chip.svelte';
  import { LABELS } from './RuleChips.svelte';
  import { toggled } from './toggled';

  interface Props {
    value: RuleName[];
    onchange: (value: RuleName[]) => void;
    atDesk: number;
    atDoors: number;
  }
  let { value, onchange, atDesk, atDoors }: Props = $props();
</script>

<g class="ink" data-theme="light">
  <rect fill="#0a72ba" x="6" y="8" width="328" height="104" rx="7" />
  <path fill="#fffaf0" d="M14,4q110,-10 156,4q46,-14 156,-4v101q-110,-6 -156,3q-46,-9 -156,-3z" />
  <path fill="#e9dfc8" d="M170,8v100l-9,-2v-100z" />
  {#each WITH_ETHICS as name, i (name)}
    <Chip
      x={88}
      y={23 + 30 * i}
      width={120}
      text={LABELS[name]}
      on={value.includes(name)}
      ontap={() => onchange(toggled(value, name))}
    />
  {/each}
  <text class="strong" x="186" y="25">Edits</text>
  <text x="186" y="54">at the desk</text>
  <text x="186" y="87">at the doors</text>
  <g class="strong" font-size="26" text-anchor="end">
    <text class="method" x="310" y="58">{atDesk}</text>
    <text x="310" y="91">{atDoors}</text>
  </g>
</g>
