/* What the commands that use an archive share. */
#pragma once

#include "app/cli/command.h"
#include "core/play/lobby.h"

#define SK_ARCHIVE_OPTION(path)                                                                    \
  {                                                                                                \
    "archive", 0, 0, G_OPTION_ARG_FILENAME, path,                                                  \
        N_ ("The archive to read (default: the window’s)"), N_ ("FILE")                            \
  }

/* Fills in @path if the option was not given. */
static inline SkHistory *
sk_call_open_history (char **path)
{
  if (*path == NULL)
    *path = sk_lobby_default_path (SK_HOST_WINDOW);
  return sk_history_new (*path);
}

static inline SkExit
sk_call_fail_on_archive (const SkCall *call, const char *path, const GError *error)
{
  g_autofree char *served = sk_lobby_default_path (SK_HOST_SERVER);

  sk_call_fail (call, "%s: %s", path,
                call->language == SK_ENGLISH ? error->message
                                             : sk_play_error_sentence (error, call->language));
  if (g_error_matches (error, SK_PLAY_ERROR, SK_PLAY_ERROR_NO_ARCHIVE) &&
      g_file_test (served, G_FILE_TEST_EXISTS))
    sk_call_fail (call, sk_translate (call->language, "For the games of serve, add --archive %s"),
                  served);
  return SK_EXIT_FAILURE;
}

/* A callback that stores its result in @place, and a way to wait for that. */
static inline void
sk_keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static inline GAsyncResult *
sk_await_result (GAsyncResult **place)
{
  while (*place == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *place;
}
