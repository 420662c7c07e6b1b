// libbossfight: boss fights from YAML files, one tick at a time, with the same result on every machine.
//
// Load an encounter once, create fights from it, and on every tick send commands, step and read the events.
// An encounter never changes, so any number of threads may share it. A fight belongs to one thread at a time.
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
