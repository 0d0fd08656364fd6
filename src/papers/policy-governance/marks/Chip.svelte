<!-- A labelled card that can be tapped on or off. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';

  interface Props {
    /** Its centre. */
    x: number;
    y: number;
    width: number;
    text: string;
    label?: string;
    on: boolean;
    /** Filled with this role when on; outlined with it when off. */
    role: 'method' | 'harm' | 'grab' | 'muted';
    ontap: () => void;
  }
  let { x, y, width, text, label = text, on, role, ontap }: Props = $props();

  const box = $derived({ x: x - width / 2, y: y - 12, width, height: 24 });
</script>

<rect class={[role, { hollow: !on, dashed: !on && role !== 'grab' }]} {...box} rx="6" />
<text class={on ? 'blank' : role} {x} y={y + 4} text-anchor="middle">{text}</text>
<Tap box={{ ...box, y: y - 14.5, height: 29 }} {label} pressed={on} {ontap} />
