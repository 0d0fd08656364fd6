<!-- The things that cards are about, each 20 across, around 0,0. -->
<script lang="ts" module>
  const PATHS = {
    key: 'M-10,0a5.5,5.5 0 0 1 10.7,-1.5h9.3v7h-3v-4h-2v3h-2v-3h-2.3a5.5,5.5 0 0 1 -10.7,-1.5zm3,0a2,2 0 1 0 0,-.1z',
    place: 'M0,10l-6,-9a7.2,7.2 0 1 1 12,0zm-3,-13a3,3 0 1 0 0,-.1z',
    university: 'M0,-10l10,6v2h-20v-2zM-8,-1h3v7h-3zm6.5,0h3v7h-3zM5,-1h3v7h-3zM-10,7h20v3h-20z',
    page: 'M-7,-10h9l5,5v15h-14zm3,8v1.5h8v-1.5zm0,4v1.5h8v-1.5z',
    person: 'M-4.5,-6a4.5,4.5 0 1 1 0,.1zM-8,10q0,-10 8,-10t8,10z',
    folder: 'M-10,-8h7l2,3h11v13h-20z',
    flask: 'M-4,-10h8v2h-1v5l6,10q1,3 -2,3h-14q-3,0 -2,-3l6,-10v-5h-1z',
    scales:
      'M-1,-10h2v2h8v2h-2l4,8q-5,4 -10,0l4,-8h-4v14h4v2h-10v-2h4v-14h-4l4,8q-5,4 -10,0l4,-8h-2v-2h8z',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<path fill-rule="evenodd" d={PATHS[name]} />
