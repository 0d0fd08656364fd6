<!-- The new page, still on its way by snail, from the middle of the snail's foot. -->
<path
  fill="#f6e3b4"
  stroke="#6b4226"
  stroke-linejoin="round"
  d="M30,0h-48q-9,0 -9,-12q0,-9 6,-9t6,12h32z"
/>
<circle fill="#c98f4a" stroke="#6b4226" cx="3" cy="-17" r="15" />
<path
  fill="none"
  stroke="#6b4226"
  stroke-width="1.5"
  stroke-linecap="round"
  d="M3,-17a3,3 0 0 1 6,0a7,7 0 0 1 -14,0a10,10 0 0 1 17,-7M-24,-20l-4,-9M-19,-20l2,-9M-24,-14v.5"
/>
<path
  fill="#fff"
  stroke="#0a72ba"
  stroke-width="1.6"
  stroke-linejoin="round"
  d="M-9,-52l32,5l-3,21l-32,-5zl14,14l18,-9"
/>
