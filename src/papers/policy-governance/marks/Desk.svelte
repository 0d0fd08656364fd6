<!-- A cinema's ticket desk, 104 wide and 104 high, from the middle of its foot. Its counter is 25 high. -->
<ellipse fill="#1c2026" opacity="0.15" rx="58" ry="6" />
<path fill="#0a4f80" d="M-46,-25v-52h92v52zM-22,-93q22,-22 44,0z" />
<path fill="#ffe9a8" d="M-41,-25v-52h82v52z" />
<path fill="#fff7dc" d="M-8,-77h16l24,52h-64z" />
<path
  fill="#fff"
  d="M-42,-94h84l10,18a7.4,7 0 0 1 -14.8,0a7.4,7 0 0 1 -14.9,0a7.4,7 0 0 1 -14.9,0a7.4,7 0 0 1 -14.8,0a7.4,7 0 0 1 -14.9,0a7.4,7 0 0 1 -14.9,0a7.4,7 0 0 1 -14.8,0z"
/>
<path
  fill="#1685cf"
  d="M-42,-94h12l-7,18a7.5,7 0 0 1 -15,0zM-18,-94h12l-1.5,18a7.5,7 0 0 1 -15,0zM18,-94h-12l1.5,18a7.5,7 0 0 0 15,0zM42,-94h-12l7,18a7.5,7 0 0 0 15,0z"
/>
<path fill="#0067a5" d="M-47,-22h94v22h-94z" />
<path fill="#c98f4a" d="M-52,-26h104v5h-104z" />
<path
  stroke="#ffd766"
  stroke-width="3"
  stroke-linecap="round"
  d="M-10,-97v.1M0,-100v.1M10,-97v.1M-43.5,-62v.1m0,10v.1m0,10v.1m0,10v.1M43.5,-62v.1m0,10v.1m0,10v.1m0,10v.1"
/>
<text class="strong" fill="#fff" y="-6" text-anchor="middle">ticket desk</text>
