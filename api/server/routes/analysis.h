/* POST /analysis, which searches one position at a time, at low priority. */
#pragma once

#define SK_MAX_WAITING_ANALYSES 4
#define SK_MAX_MOVETIME_MS 5000
