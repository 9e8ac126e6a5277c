/* The rules read literally, on a plain grid. It shares no table or trick with the core. */
#pragma once

#include "core/rules/capture-route.h"
#include "core/rules/move-legality.h"

/* Also gives the route of a capture, open or blocked. */
SkRefusal referee_judge (const SkPosition *position, SkSteps steps, SkMove move, SkRoute *route);
