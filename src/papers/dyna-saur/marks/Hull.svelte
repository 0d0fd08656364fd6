<!-- The boat from above, around 0,0, with its bow to the right. -->
<g stroke="#25303f" stroke-width="0.6">
  <path fill="#d93a3a" d="M-14,-7Q5,-11 18,0Q5,11 -14,7Q-16,0 -14,-7z" />
  <path fill="#c98f4a" d="M-12,-5.2Q4,-8.4 14,0Q4,8.4 -12,5.2Q-13.4,0 -12,-5.2z" />
  <rect fill="#fff8e8" x="-7" y="-4.2" width="12" height="8.4" rx="1.6" />
  <circle fill="#ffc933" cx="-2" r="2.4" />
</g>
