<!-- One of the things that a request of this cost might need, 28 units across, around 0,0. -->
<script lang="ts" module>
  export const THINGS = [
    { name: 'phone', d: 'M-5,-13h10q3,0 3,3v20q0,3 -3,3h-10q-3,0 -3,-3v-20q0,-3 3,-3zM-2,9h4' },
    { name: 'printer', d: 'M-7,-4v-8h14v8M-7,7h-6v-11h26v11h-6M-7,2h14v10h-14zM-3,7h6' },
    {
      name: 'van',
      d: 'M-10,7h-4v-16h19l4,7 5,2v7h-3M-4,7h9M3,-8v6h6M-7,4a3,3 0 1 0 .01,0M8,4a3,3 0 1 0 .01,0',
    },
    { name: 'workshop', d: 'M-14,-2l14,-10 14,10M-11,-4v16h22v-16M-6,12v-11h12v11M-6,5h12' },
    { name: 'factory', d: 'M-13,12v-24h5v14l7,-6v6l7,-6v6l7,-6v16zM-3,7h2M5,7h2' },
    { name: 'laboratory', d: 'M-5,-13h10M-3,-13v9l-8,13q-1,3 2,3h18q3,0 2,-3l-8,-13v-9M-7,3h14' },
  ];
</script>

<script lang="ts">
  let { cost }: { cost: number } = $props();
</script>

<path class="thin" stroke-width="1.8" stroke-linecap="round" d={THINGS[cost].d} />
