/* Parks a request whose reply may be long in coming, such as a long poll. The request stays parked
 * until it is answered, or until its client hangs up. An open stream can be parked too. */
#pragma once

#include "api/server/http/request.h"

#define SK_WAIT_SECONDS 25

/* Each is optional. */
typedef struct {
  void (*changed) (SkRequest *request);   /* The source has emitted "changed" */
  void (*timed_out) (SkRequest *request); /* SK_WAIT_SECONDS have passed */
  void (*unparked) (SkRequest *request);  /* Called once, however the wait ends */
} SkParkFuncs;

/* @source is the GObject to watch, or NULL. It must outlive the wait. */
void sk_request_park (SkRequest *request, const SkParkFuncs *funcs, gpointer source);

/* Does nothing unless @request is parked. Answering or freeing a request calls this. */
void sk_request_unpark (SkRequest *request);
