/* GET /games/{id}/review. */
#pragma once

#include "api/server/http/router.h"

#define SK_MAX_REVIEWS 8 /* Being made */
#define SK_MAX_REVIEW_PLIES 1000

void sk_routes_add_review (SkSite *site);
