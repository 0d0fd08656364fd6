<!-- A shelf's picture, about 22 units across, around 0,0. -->
<script lang="ts">
  let { shelf, role = 'muted' }: { shelf: number; role?: string } = $props();

  // A fish, a moon, a leaf, a heart, a star and a cup.
  const PICTURES = [
    'M-11,0q8,-12 17,-2l5,-5v14l-5,-5q-9,10 -17,-2z',
    'M1,-10a10,10 0 1 0 8,14a9,9 0 0 1 -8,-14z',
    'M-9,10l2,-4C-12,-6 0,-10 10,-10C10,2 5,11 -5,7l-2,4z',
    'M0,10C-18,-2 -6,-15 0,-5C6,-15 18,-2 0,10z',
    'M0,-11l3,7.5 8,.5 -6,5 2,8 -7,-4.5 -7,4.5 2,-8 -6,-5 8,-.5z',
    'M-10,-7h16v2c8,0 8,10 -1,10q-1,4 -5,4h-4q-6,0 -6,-7zM6,-2.5v5c4,0 4,-5 0,-5z',
  ];
</script>

<path class={role} d={PICTURES[shelf]} />
