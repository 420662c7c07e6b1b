# Each tick a bullet turns half a degree and gains 1/64 on its speed of 1.
bossfight: 1
include: [bullets.yaml]
projectiles:
  bullet: {speed: 60, turn_rate: 30, acceleration: 56.25}
