<!-- A picture in progress, 50 units square about 0,0. -->
<script lang="ts">
  import Dish from './Dish.svelte';
  import Static from './Static.svelte';

  let { step }: { step: number } = $props();
</script>

<rect class="wash" stroke="var(--rule)" x="-25" y="-25" width="50" height="50" />
<Dish item={{ dish: 'pizza', pineapple: true }} />
<g transform="translate(-25,-25)"><Static side={50} {step} /></g>
