/* Parses the commands that an engine is sent in UGI, the Universal Game Interface. */
#pragma once

#include "core/ugi/engine-options.h"

typedef enum {
  SK_UGI_NOTHING, /* A blank line */
  SK_UGI_HELLO,
  SK_UGI_IS_READY,
  SK_UGI_SET_OPTION,
  SK_UGI_NEW_GAME,
  SK_UGI_POSITION,
  SK_UGI_GO,
  SK_UGI_STOP,
  SK_UGI_QUIT,
  SK_UGI_QUERY,
} SkUgiVerb;

typedef enum {
  SK_UGI_QUERY_P1_TURN,
  SK_UGI_QUERY_GAME_OVER,
  SK_UGI_QUERY_RESULT,
} SkUgiQuery;

/* A limit that is not given is -1. */
typedef struct {
  gint64 depth, nodes, time_ms;
  SkTimeLeft clocks[2];
  gboolean infinite;
} SkUgiLimits;

typedef struct {
  SkUgiVerb verb;
  SkUgiQuery query;
  SkUgiLimits limits;
  SkUgiSettings settings; /* The new settings, for SK_UGI_SET_OPTION */
  char *weights_path;     /* Set only by the option Weights */
  SkGame *game;           /* For SK_UGI_POSITION, with every move checked */
} SkUgiRequest;

/* @line may be any bytes. Clear @request afterwards, whatever the result. An illegal move is an
 * error, but @request still has the game, which the mover has lost. */
gboolean sk_ugi_request_parse (SkUgiRequest *request, const char *line,
                               const SkUgiSettings *settings, SkLanguage language,
                               GError **error) G_GNUC_WARN_UNUSED_RESULT;
void sk_ugi_request_clear (SkUgiRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkUgiRequest, sk_ugi_request_clear)

/* The words of @line, which may be any bytes, made valid UTF-8. */
GStrv sk_ugi_split (const char *line);
