<!-- One of the four players, around 0,0 and about 36 across. A face is the same in both themes. -->
<script lang="ts">
  let { player }: { player: number } = $props();

  /** In the order of `PLAYERS`: a bun, a beard, curls and spectacles. */
  const LOOKS = [
    {
      skin: '#f3d2b8',
      hair: '#96522e',
      behind: 'M-6,-19a6.5,6.5 0 1 1 12,0zM-16,0a16,17.5 0 1 1 32,0q0,8 -4,11h-24q-4,-3 -4,-11z',
      front: 'M-14,-1q-1,-15 14,-15t14,15q-8,-3 -11,-10q-6,8 -17,10z',
    },
    {
      skin: '#e6b48c',
      hair: '#7d838c',
      behind: 'M-16,2q-3,-12 5,-14h22q8,2 5,14z',
      front: 'M-14,1q1,19 14,19t14,-19q-3,5 -7,5q1,6 -7,6t-7,-6q-4,0 -7,-5z',
    },
    {
      skin: '#b97f56',
      hair: '#4a3630',
      behind:
        'M-13,12a7,7 0 0 1 -5,-11a7.5,7.5 0 0 1 3,-13a8.5,8.5 0 0 1 15,-6a8.5,8.5 0 0 1 15,6a7.5,7.5 0 0 1 3,13a7,7 0 0 1 -5,11z',
      front: 'M-14,-3q0,-13 14,-13t14,13q-5,0 -7,-5q-7,3 -14,0q-2,5 -7,5z',
    },
    {
      skin: '#d9a577',
      hair: '#3f4652',
      behind: '',
      front:
        'M-14,0q-4,-14 5,-16q10,-7 24,-2q-2,3 -1,5q2,6 0,13q-2,-5 -4,-8q-10,2 -20,-1q-3,4 -4,9z',
      spectacles: 'M-1.5,0a4,4 0 1 1 0,-.1h3a4,4 0 1 1 0,.1',
    },
  ];
  const { skin, hair, behind, front, spectacles } = $derived(LOOKS[player]);
</script>

<g data-theme="light">
  <path fill={hair} stroke="var(--faint)" stroke-width="1.4" d={behind + front} />
  <ellipse fill={skin} rx="13.5" ry="15" />
  <path fill={hair} d={front} />
  <path class="thin ink" stroke-width="3" stroke-linecap="round" d="M-5.5,0v.4M5.5,0v.4" />
  <path
    class="thin ink"
    stroke-width="1.2"
    stroke-linecap="round"
    d="M-4,6.5q4,4 8,0{spectacles ?? ''}"
  />
</g>
