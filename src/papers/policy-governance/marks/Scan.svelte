<!-- A brain scan on film, 76 wide and 88 high, around 0,0. -->
<rect fill="#14233c" x="-38" y="-44" width="76" height="88" rx="6" />
<ellipse fill="none" stroke="#e8f4ff" stroke-width="2" rx="30" ry="37" />
{#each [-1, 1] as side (side)}
  <g transform="scale({side},1)">
    <path fill="#9fd0f0" d="M1,-31q8,-3 12,3q8,2 8,11q6,6 4,14q4,8 -1,15q0,10 -8,13q-6,9 -15,6z" />
    <path
      fill="none"
      stroke="#14233c"
      stroke-width="1.6"
      d="M13,-28q-6,4 -3,9M21,-17q-7,0 -7,7M25,-3q-7,-2 -9,4M24,12q-6,-4 -10,1M16,25q0,-7 -8,-6"
    />
    <path fill="#14233c" d="M3,-12q7,3 3,11q5,9 0,12q-4,-10 -3,-23z" />
  </g>
{/each}
