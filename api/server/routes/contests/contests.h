/* The routes of contests. They only show what core/contest/director does. */
#pragma once

#include "api/server/http/router.h"
#include "core/contest/director/registry.h"

/* @registry must outlast @site, and be open whenever a request can arrive. */
void sk_contests_add_routes (SkSite *site, SkContestRegistry *registry);
