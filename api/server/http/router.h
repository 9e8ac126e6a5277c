/* Finds the endpoint for a request, checks the request against it, and calls its handler. */
#pragma once

#include "api/server/http/request.h"

/* A table of these ends with { NULL }. */
typedef struct SkEndpoint {
  const char *method;
  const char *path; /* A "*" stands for one segment */
  /* Checks the credential, and refuses the request if it returns FALSE. NULL allows everybody. */
  gboolean (*guard) (SkRequest *request);
  /* If it sets @error and has not replied, the request is refused for that. */
  void (*handle) (SkRequest *request, GError **error);
  const char *fields; /* The names allowed, separated by spaces; NULL allows any */
} SkEndpoint;

/* @request has been read in full, and has passed sk_request_check_origin (). */
void sk_router_dispatch (SkRequest *request);
