bossfight: 1
include: [std/signals]
