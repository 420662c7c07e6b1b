// libbossfight runs boss fights from YAML files, one tick at a time, with the same result on every machine.
//
// Load an encounter once (encounter.h) and create fights from it (fight.h). On every tick, send commands, step the
// fight and read its events (events.h). base.h has the units and conventions.
//
// An encounter is immutable, so threads can share it. Use a fight from one thread at a time.
#ifndef BOSSFIGHT_H
#define BOSSFIGHT_H

#include "axes.h"
#include "base.h"
#include "bot.h"
#include "builder.h"
#include "check.h"
#include "clock.h"
#include "diagnostics.h"
#include "encounter.h"
#include "events.h"
#include "fight.h"
#include "host.h"
#include "ledger.h"
#include "network.h"
#include "observation.h"
#include "prove.h"
#include "query.h"
#include "rectangles.h"
#include "replay.h"
#include "search.h"
#include "shape.h"
#include "simulate.h"
#include "snapshot.h"
#include "terrain.h"
#include "text.h"
#include "watch.h"

#endif
