#include "app/cli/ugi/player.h"

#include <errno.h>
#include <glib-unix.h>
#include <sys/wait.h>

#include "app/cli/ugi/request.h"

#define MAX_LINE 65536
#define MAX_OPTIONS 1000
#define MAX_NAME 40
#define QUIT_MS 500
/* How often a wait looks whether it has been cancelled. */
#define GLANCE_MS 100

struct SkPlayer {
  GPid pid;
  int to, from;
  GString *unread;
  char *answer, *name;
  GHashTable *options; /* In lower case */
};

static void
lead_own_group (gpointer unused)
{
  setpgid (0, 0);
  signal (SIGPIPE, SIG_DFL);
}

SkPlayer *
sk_player_new (char **command, GError **error)
{
  SkPlayer player = { 0 };

  if (!g_spawn_async_with_pipes (NULL, command, NULL,
                                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, lead_own_group,
                                 NULL, &player.pid, &player.to, &player.from, NULL, error))
    return NULL;
  g_unix_set_fd_nonblocking (player.to, TRUE, NULL);
  player.unread = g_string_new (NULL);
  player.options = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return g_memdup2 (&player, sizeof player);
}

void
sk_player_free (SkPlayer *player)
{
  if (player == NULL)
    return;
  /* No line starts with an empty word, so this waits for it to go. */
  sk_player_ask (player, "quit\n", "", g_get_monotonic_time () + QUIT_MS * 1000, NULL);
  kill (-player->pid, SIGKILL);
  waitpid (player->pid, NULL, 0);
  close (player->to);
  close (player->from);
  g_string_free (player->unread, TRUE);
  g_hash_table_unref (player->options);
  g_free (player->answer);
  g_free (player->name);
  g_free (player);
}

static void
note_introduction (SkPlayer *player, char **words)
{
  g_autofree char *rest = NULL;
  char *type;

  if (g_strcmp0 (words[1], "name") != 0 || words[2] == NULL)
    return;
  rest = g_strjoinv (" ", words + 2);
  type = strstr (rest, " type ");
  if (strcmp (words[0], "id") == 0 && player->name == NULL)
    player->name = g_utf8_substring (rest, 0, MIN (g_utf8_strlen (rest, -1), MAX_NAME));
  else if (strcmp (words[0], "option") == 0 && type &&
           g_hash_table_size (player->options) < MAX_OPTIONS)
    g_hash_table_add (player->options, g_ascii_strdown (rest, type - rest));
}

static gboolean
is_reply (SkPlayer *player, const char *line, const char *reply)
{
  g_auto (GStrv) words = g_str_has_prefix (line, "info ") ? NULL : sk_ugi_split (line);

  if (words == NULL || words[0] == NULL)
    return FALSE;
  note_introduction (player, words);
  if (strcmp (words[0], reply) != 0)
    return FALSE;
  g_free (player->answer);
  player->answer = g_strdup (words[1]);
  return TRUE;
}

static gboolean
find_reply (SkPlayer *player, const char *reply)
{
  GString *unread = player->unread;
  gboolean found = FALSE;
  gsize used = 0;
  char *end;

  while (!found && (end = memchr (unread->str + used, '\n', unread->len - used))) {
    *end = '\0';
    found = is_reply (player, unread->str + used, reply);
    used = (gsize) (end - unread->str) + 1;
  }
  g_string_erase (unread, 0, (gssize) used);
  if (!found)
    g_string_truncate (unread, MAX_LINE);
  return found;
}

/* Moves what can be moved within @wait_ms, both ways at once, so that neither pipe can jam. */
static gboolean
exchange (SkPlayer *player, const char **lines, int wait_ms)
{
  GPollFD ends[] = { { player->from, G_IO_IN }, { player->to, G_IO_OUT } };
  char buffer[4096];
  gssize moved;

  if (g_poll (ends, **lines ? 2 : 1, wait_ms) <= 0)
    return TRUE;
  if (ends[1].revents) {
    moved = write (player->to, *lines, strlen (*lines));
    if (moved < 0)
      return errno == EAGAIN || errno == EINTR;
    *lines += moved;
  }
  if (ends[0].revents) {
    moved = read (player->from, buffer, sizeof buffer);
    if (moved <= 0)
      return moved < 0 && errno == EINTR;
    g_string_append_len (player->unread, buffer, moved);
  }
  return TRUE;
}

SkPlayerStatus
sk_player_ask (SkPlayer *player, const char *lines, const char *reply, gint64 deadline,
               GCancellable *cancellable)
{
  /* A reply that comes before the question is complete answers something else. */
  while (!find_reply (player, reply) || *lines) {
    gint64 left_ms = (deadline - g_get_monotonic_time () + 999) / 1000;

    if (left_ms <= 0 || g_cancellable_is_cancelled (cancellable))
      return SK_PLAYER_LATE;
    if (!exchange (player, &lines, (int) MIN (left_ms, GLANCE_MS)))
      return SK_PLAYER_GONE;
  }
  return SK_PLAYER_OK;
}

const char *
sk_player_answer (const SkPlayer *player)
{
  return player->answer ? player->answer : "";
}

const char *
sk_player_name (const SkPlayer *player)
{
  return player->name;
}

gboolean
sk_player_has_option (const SkPlayer *player, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_hash_table_contains (player->options, lower);
}
