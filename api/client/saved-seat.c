#include "api/client/saved-seat.h"

#include "api/client/parse-reply.h"
#include "core/base/printable.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"

/* These are the stored names of the actions. A move is stored as its two points instead. */
static const struct {
  const char *word;
  SkActionKind kind;
  gboolean accept, aborts;
} actions[] = {
  { "offer-count", SK_ACTION_OFFER_COUNT },
  { "decline-count", SK_ACTION_ANSWER_COUNT },
  { "accept-count", SK_ACTION_ANSWER_COUNT, .accept = TRUE },
  { "resign", SK_ACTION_GIVE_UP },
  { "abort", SK_ACTION_GIVE_UP, .aborts = TRUE },
  { "decline-rematch", SK_ACTION_REMATCH },
  { "rematch", SK_ACTION_REMATCH, .accept = TRUE },
};

static void
saved_seat_clear (gpointer saved)
{
  g_free (((SkSavedSeat *) saved)->contest);
  g_array_unref (((SkSavedSeat *) saved)->pending);
}

GArray *
sk_saved_seats_new (void)
{
  GArray *saved_seats = g_array_new (FALSE, FALSE, sizeof (SkSavedSeat));

  g_array_set_clear_func (saved_seats, saved_seat_clear);
  return saved_seats;
}

static void
write_link (GKeyFile *file, const char *group, const char *key, const SkLink *link)
{
  g_autofree char *text = sk_link_text (link);

  g_key_file_set_string (file, group, key, text);
}

static char *
pending_to_word (const SkPendingAction *pending)
{
  const SkAction *action = &pending->action;

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].kind == action->kind && actions[i].aborts == pending->aborts &&
        (actions[i].accept == action->accept || action->kind == SK_ACTION_GIVE_UP))
      return g_strdup (actions[i].word);
  return g_strconcat (sk_point_name (action->move.from).text, sk_point_name (action->move.to).text,
                      NULL);
}

static void
write_pending (GKeyFile *file, const char *group, const GArray *pending)
{
  g_auto (GStrv) words = g_new0 (char *, pending->len + 1);
  g_autofree int *plies = g_new (int, pending->len);
  g_autofree int *revs = g_new (int, pending->len);

  if (pending->len == 0)
    return;
  for (guint i = 0; i < pending->len; i++) {
    const SkPendingAction *item = &g_array_index (pending, SkPendingAction, i);

    words[i] = pending_to_word (item);
    plies[i] = item->ply;
    revs[i] = item->rev;
  }
  g_key_file_set_string_list (file, group, "move", (const char *const *) words, pending->len);
  g_key_file_set_integer_list (file, group, "ply", plies, pending->len);
  g_key_file_set_integer_list (file, group, "rev", revs, pending->len);
}

static void
write_saved_seat (GKeyFile *file, const char *group, const SkSavedSeat *saved)
{
  if (saved->contest != NULL) {
    g_key_file_set_string (file, group, "contest", saved->contest);
    write_link (file, group, "entrant", &saved->entrant);
    g_key_file_set_boolean (file, group, "leaving", saved->is_leaving);
  }
  if (*saved->game.text != '\0') {
    g_key_file_set_string (file, group, "game", saved->game.text);
    write_link (file, group, "seat", &saved->seat);
    if (*saved->invitation.token != '\0')
      write_link (file, group, "invitation", &saved->invitation);
    write_pending (file, group, saved->pending);
  }
}

char *
sk_saved_seats_to_text (const GArray *saved_seats)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  for (guint i = 0; i < saved_seats->len; i++) {
    g_autofree char *group = g_strdup_printf ("visit %u", i + 1);

    write_saved_seat (file, group, &g_array_index (saved_seats, SkSavedSeat, i));
  }
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
read_link (GKeyFile *file, const char *group, const char *key, SkLinkKind kind, SkLink *link)
{
  g_autofree char *text = g_key_file_get_string (file, group, key, NULL);

  return text != NULL && sk_link_parse (text, link, NULL) && link->kind == kind;
}

static gboolean
pending_from_word (const char *word, SkPendingAction *pending)
{
  SkMove *move = &pending->action.move;

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    if (g_str_equal (word, actions[i].word)) {
      pending->action = (SkAction){ actions[i].kind, .accept = actions[i].accept };
      pending->aborts = actions[i].aborts;
      return TRUE;
    }
  }
  pending->action = (SkAction){ SK_ACTION_MOVE, .is_held = TRUE };
  return sk_move_parse (word, move) && move->from != SK_NO_POINT && move->to != SK_NO_POINT;
}

static gboolean
read_pending (GKeyFile *file, const char *group, GArray *pending)
{
  gsize n_words = 0, n_plies = 0, n_revs = 0;
  g_auto (GStrv) words = g_key_file_get_string_list (file, group, "move", &n_words, NULL);
  g_autofree int *plies = g_key_file_get_integer_list (file, group, "ply", &n_plies, NULL);
  g_autofree int *revs = g_key_file_get_integer_list (file, group, "rev", &n_revs, NULL);

  if (n_words != n_plies)
    return FALSE;
  for (gsize i = 0; i < n_words; i++) {
    SkPendingAction item = { .ply = plies[i], .rev = i < n_revs ? revs[i] : -1 };

    if (item.ply < 0 || item.ply > SK_MAX_PLIES || !pending_from_word (words[i], &item))
      return FALSE;
    g_array_append_val (pending, item);
  }
  return TRUE;
}

/* Returns whether all of the group could be used. */
static gboolean
read_saved_seat (GKeyFile *file, const char *group, SkSavedSeat *saved)
{
  g_autofree char *contest = g_key_file_get_string (file, group, "contest", NULL);
  g_autofree char *game = g_key_file_get_string (file, group, "game", NULL);

  saved->is_leaving = g_key_file_get_boolean (file, group, "leaving", NULL);
  if (contest != NULL && read_link (file, group, "entrant", SK_LINK_CONTEST, &saved->entrant))
    saved->contest = sk_printable_line (contest, SK_MAX_REPLY_TEXT);
  if (game != NULL && read_link (file, group, "seat", SK_LINK_GAME, &saved->seat))
    sk_link_read_id (game, &saved->game);
  if (!read_link (file, group, "invitation", SK_LINK_GAME, &saved->invitation))
    *saved->invitation.token = '\0';
  return read_pending (file, group, saved->pending) &&
         (saved->contest != NULL || !g_key_file_has_key (file, group, "entrant", NULL)) &&
         (*saved->game.text != '\0' || !g_key_file_has_key (file, group, "seat", NULL));
}

GArray *
sk_saved_seats_from_text (const char *text, gsize length, gboolean *is_damaged)
{
  GArray *saved_seats = sk_saved_seats_new ();
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) groups = NULL;

  *is_damaged = !g_utf8_validate_len (text, length, NULL) ||
                !g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL);
  groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group; group++) {
    SkSavedSeat saved = { .pending = g_array_new (FALSE, FALSE, sizeof (SkPendingAction)) };

    *is_damaged |= !read_saved_seat (file, *group, &saved);
    if (saved.contest != NULL || *saved.game.text != '\0')
      g_array_append_val (saved_seats, saved);
    else
      saved_seat_clear (&saved);
  }
  return saved_seats;
}
