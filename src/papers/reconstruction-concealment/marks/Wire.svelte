<!-- A wire from one view down to the guard, with a switch that cuts it. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';

  interface Props {
    x: number;
    y: number;
    label: string;
    joined: boolean;
    ontap: () => void;
  }
  let { x, y, label, joined, ontap }: Props = $props();
</script>

<g transform="translate({x},{y})">
  <Tap box={{ x: -22, y: 0, width: 66, height: 40 }} {label} pressed={joined} {ontap}>
    <path class="thin muted" stroke-width="1.5" d="M0,0v10M0,30v14" />
    <path class="line grab" d={joined ? 'M0,30V10' : 'M0,30L-14,15'} />
    <circle class="hollow grab" cy="10" r="3" />
    <circle class="hollow grab" cy="30" r="3" />
    <text class="grab" x="10" y="24">{joined ? 'cut it' : 'join it'}</text>
  </Tap>
</g>
