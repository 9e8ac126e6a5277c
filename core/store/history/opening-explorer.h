/* Finds what was played from a position. Private to the history. */
#pragma once

#include "core/store/history/history.h"
#include "core/store/history/move-cache.h"

/* The result is as for sk_history_explore (). */
GArray *sk_explorer_search (const SkMoveCache *cache, const SkPosition *position, SkSteps steps);
