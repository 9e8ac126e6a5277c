/* GET /games, which lists games. The query runs on the history's threads. */
#pragma once

#include "api/server/http/reply-queue.h"

#define SK_MAX_PAGE 200

/* Queues the reply to @query, which hides the games that the request may not see. @begin finds the
 * query in the request's state. */
void sk_queue_query (SkRequest *request, SkQuery *query, SkBeginReply begin);
