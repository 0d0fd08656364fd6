<!-- Our reading of a wire, around 0,0, as a button that cuts it. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';

  interface Props {
    message: string;
    cut: boolean;
    ontap: () => void;
  }
  let { message, cut, ontap }: Props = $props();

  const box = { x: -63, y: -15, width: 126, height: 30 };
</script>

<rect class={['hollow grab', { dashed: cut }]} {...box} rx="8" />
<Tap {box} label="Cut the wire that says {message}" pressed={cut} {ontap} />
<g class="thin grab" stroke-width="1.6" pointer-events="none">
  <circle cx="-52" cy="-5" r="3" />
  <circle cx="-52" cy="5" r="3" />
  <path d={cut ? 'M-50,-3l5,3h10M-50,3l5,-3' : 'M-50,-3l14,9M-50,3l14,-9'} />
</g>
<text
  class={['strong', { muted: cut }]}
  x="14"
  y="4.5"
  text-anchor="middle"
  text-decoration={cut ? 'line-through' : undefined}
  pointer-events="none"
>
  “{message}”
</text>
