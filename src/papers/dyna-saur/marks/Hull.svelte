<!-- A small boat from above, around 0,0, with its bow to the right. -->
<path class="halo" d="M-14,-7Q5,-11 18,0Q5,11 -14,7Q-16,0 -14,-7z" />
<path class="blank" d="M-12,-5.2Q4,-8.4 14,0Q4,8.4 -12,5.2Q-13.4,0 -12,-5.2z" />
<rect x="-7" y="-3.8" width="9" height="7.6" rx="1.6" />
<path class="thin" stroke-width="1.3" d="M4,-3.5q2.5,3.5 0,7M-15,0h-3.5m0,-3v6" />
<circle class="blank" cx="-3" r="1.7" />
