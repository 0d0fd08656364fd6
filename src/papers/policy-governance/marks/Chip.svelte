<!-- A labelled card that can be tapped on or off. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';

  interface Props {
    /** Its centre. */
    x: number;
    y: number;
    width: number;
    text: string;
    label?: string;
    on: boolean;
    /** Filled with this role when on; outlined with it when off. */
    role?: string;
    ontap: () => void;
  }
  let { x, y, width, text, label = text, on, role = 'grab', ontap }: Props = $props();
</script>

<At {x} {y}>
  <Card {text} {width} height={24} {role} look={on ? 'solid' : 'outline'} dashed={!on} />
  <Tap box={{ x: -width / 2, y: -14.5, width, height: 29 }} {label} pressed={on} {ontap} />
</At>
