/* GET /games/{id}/review. Reviews take turns on one thread of low priority, so that they never slow
 * the games, and a long one does not hold up a short one. */
#pragma once

#define SK_MAX_REVIEWS 8 /* Being made */
#define SK_MAX_GUEST_REVIEWS 1024
#define SK_MAX_REVIEW_PLIES 1000
