<!-- A wire's message, as a button that cuts it. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';

  interface Props {
    x: number;
    y: number;
    message: string;
    cut: boolean;
    ontap: () => void;
  }
  let { x, y, message, cut, ontap }: Props = $props();
  const box = $derived({ x, y, width: 148, height: 46 });
</script>

<rect class={['hollow grab', { dashed: cut }]} {...box} rx="8" />
<Tap {box} label="Cut the wire that says {message}" pressed={cut} {ontap} />
<g transform="translate({x},{y})">
  <g class="thin grab" stroke-width="1.75">
    <circle cx="15" cy="16" r="4" />
    <circle cx="15" cy="30" r="4" />
    <path d={cut ? 'M18,19l6,4h13M18,27l6,-4' : 'M18,19l18,12M18,27l18,-12'} />
  </g>
  <text class={['strong', { muted: cut }]} x="44" y="20">“{message}”</text>
  <text class="grab" x="44" y="37">{cut ? 'cut: tap to mend' : 'tap to cut'}</text>
</g>
