#include "app/window/model/game-session.h"

#include "app/window/model/local-programs.h"
#include "app/window/model/settings.h"
#include "app/window/text/notification-text.h"
#include "app/window/text/wording.h"

struct _SkSession {
  GObject parent_instance;
  GSettings *settings;
  char *archive_key;
  SkLobby *lobby;
  SkProgressModel *progress_model;
  SkTable *shown;
  SkTable *own;
  SkGameId first_game; /* Set if there was no game to restore at start-up */
  gboolean in_sight, held;
};

G_DEFINE_FINAL_TYPE (SkSession, sk_session, G_TYPE_OBJECT)

gboolean
sk_table_is_live_remote (SkTable *table)
{
  return sk_table_has_seat (table, SK_SEAT_REMOTE) && sk_table_status (table) != SK_STATUS_OVER;
}

static gboolean
is_persons_turn_to_come (SkTable *table)
{
  return sk_table_has_seat (table, SK_SEAT_PERSON) && sk_table_status (table) != SK_STATUS_OVER;
}

/* Emits "notice" or "notification", unless @sentence is NULL, and frees @sentence. */
static void
emit_sentence (SkSession *self, const char *signal, char *sentence, SkTable *table)
{
  if (sentence != NULL)
    g_signal_emit_by_name (self, signal, sentence, table);
  g_free (sentence);
}

void
sk_session_tell (SkSession *self, SkTable *table, const char *sentence)
{
  g_signal_emit_by_name (self, "notice", sentence,
                         table == self->shown && self->in_sight ? NULL : table);
}

void
sk_session_notify (SkSession *self, const char *sentence)
{
  if (!self->in_sight)
    sk_session_tell (self, self->shown, sentence);
  emit_sentence (self, "notification", g_strdup (sentence), self->shown);
}

static void
decide_pause (SkSession *self)
{
  sk_table_set_paused (self->shown, self->held || !self->in_sight ||
                                        sk_programs_missing (self->shown) != SK_NOBODY);
}

void
sk_session_set_in_sight (SkSession *self, gboolean in_sight)
{
  self->in_sight = in_sight;
  decide_pause (self);
}

void
sk_session_set_held (SkSession *self, gboolean held)
{
  self->held = held;
  decide_pause (self);
}

void
sk_session_show (SkSession *self, SkTable *table)
{
  g_autoptr (SkTable) left = NULL;

  if (table == self->shown)
    return;

  left = g_steal_pointer (&self->shown);
  self->shown = g_object_ref (table);
  g_free (sk_opponent_notice (table, TRUE, NULL));
  /* Neither a clock nor a program starts just because an old game is looked at. */
  self->held = sk_table_is_paused (table) && (sk_clock_is_used (sk_table_clock (table)) ||
                                              sk_table_has_seat (table, SK_SEAT_PROGRAM));
  sk_programs_seat (self->settings, table);
  if (self->own == NULL || is_persons_turn_to_come (table))
    g_set_object (&self->own, table);
  /* While the archive is unavailable this game is not stored, so keep the id of one that is. */
  if (sk_lobby_fault (self->lobby) == NULL)
    sk_settings_set_entry (
        self->settings, "open-games", self->archive_key,
        g_variant_new ("(ss)", sk_table_id (self->shown), sk_table_id (self->own)));
  g_signal_emit_by_name (self, "table-replaced");

  if (left != NULL)
    sk_table_set_paused (left, TRUE);
  decide_pause (self);
  g_signal_emit_by_name (self, "changed");
  if (left != NULL)
    emit_sentence (self, "notice", sk_game_left_warning (left), left);
  emit_sentence (self, "notification", sk_game_begun_notice (table), table);
}

static char *
read_name (SkSession *self, const char *key)
{
  g_autofree char *name = g_settings_get_string (self->settings, key);

  return sk_name_clean (name, NULL);
}

SkSeat
sk_session_computer (SkSession *self, const SkChoices *choices)
{
  SkRating rating = sk_progress_model_progress (self->progress_model)->rating;

  if (choices->level != SK_YOUR_MATCH)
    return (SkSeat){ SK_SEAT_COMPUTER, choices->level };
  return (SkSeat){ SK_SEAT_COMPUTER, .rating = sk_match_rating (&choices->rules, rating),
                   .matched = TRUE };
}

gboolean
sk_session_start (SkSession *self, const SkChoices *choices, GError **error)
{
  g_autofree char *player = read_name (self, "player-name");
  g_autofree char *friend = read_name (self, "friend-name");
  const SkSeat opponents[] = {
    [SK_OPPONENT_COMPUTER] = sk_session_computer (self, choices),
    [SK_OPPONENT_FRIEND] = { SK_SEAT_PERSON, .name = friend },
    [SK_OPPONENT_ONLINE] = { SK_SEAT_REMOTE, .invited = TRUE },
    [SK_OPPONENT_BOT] = { SK_SEAT_REMOTE },
    [SK_OPPONENT_PROGRAM] = { SK_SEAT_PROGRAM, .name = choices->program },
  };
  const SkSeat rivals[] = {
    [SK_RIVAL_PLAYER] = { SK_SEAT_PERSON, .name = player },
    [SK_RIVAL_COMPUTER] = opponents[SK_OPPONENT_COMPUTER],
    [SK_RIVAL_PROGRAM] = { SK_SEAT_PROGRAM, .name = choices->rival_program },
  };
  SkSetup setup = { choices->rules, choices->start, choices->time };
  g_autoptr (SkTable) table = NULL;

  if (choices->start != NULL)
    setup.rules.size = choices->start->board->size;
  setup.seats[choices->side] =
      rivals[choices->opponent == SK_OPPONENT_PROGRAM ? choices->rival : SK_RIVAL_PLAYER];
  setup.seats[sk_side_other (choices->side)] = opponents[choices->opponent];
  table = sk_lobby_create (self->lobby, &setup, error);
  if (table != NULL)
    sk_session_show (self, table);
  return table != NULL;
}

/* Whether a person plays "Your Match" at @table. @choices are set to start another such game. */
static gboolean
is_against_match (SkTable *table, SkChoices *choices)
{
  const SkGame *game = sk_table_game (table);
  SkSide player = sk_lone_person (table);

  *choices = (SkChoices){ SK_OPPONENT_COMPUTER,
                          SK_YOUR_MATCH,
                          player,
                          *sk_game_rules (game),
                          sk_table_clock (table)->control,
                          sk_game_position_at (game, 0) };
  return player != SK_NOBODY && sk_table_seat (table, sk_side_other (player))->matched;
}

gboolean
sk_session_rematch (SkSession *self, GError **error)
{
  SkSide side = sk_lone_person (self->shown) == SK_BLACK ? SK_BLACK : SK_WHITE;
  g_autoptr (SkTable) next = NULL;
  SkChoices choices;

  if (is_against_match (self->shown, &choices)) {
    choices.side = sk_side_other (side);
    return sk_session_start (self, &choices, error);
  }
  if (!sk_lobby_rematch (self->lobby, self->shown, side, NULL, &next, error))
    return FALSE;
  if (next != NULL)
    sk_session_show (self, next);
  return TRUE;
}

/* The first game starts before the player's rating has been read from the archive. Restart it at
 * the right rating, unless the player has moved. */
static void
refit_first_game (SkSession *self)
{
  SkChoices choices;

  g_signal_handlers_disconnect_by_func (self->progress_model, refit_first_game, self);
  if (is_against_match (self->shown, &choices) &&
      sk_game_ply (sk_table_game (self->shown)) <= (choices.side == SK_BLACK) &&
      sk_table_seat (self->shown, sk_side_other (choices.side))->rating !=
          sk_session_computer (self, &choices).rating &&
      g_str_equal (sk_table_id (self->shown), self->first_game.text))
    sk_session_start (self, &choices, NULL);
}

gboolean
sk_session_delete (SkSession *self, const char *id, GError **error)
{
  SkChoices choices = sk_choices_load_local (self->settings);

  if (!sk_lobby_set_deleted (self->lobby, id, TRUE, error))
    return FALSE;
  if (g_str_equal (id, sk_table_id (self->own)))
    sk_session_start (self, &choices, NULL);
  else if (g_str_equal (id, sk_table_id (self->shown)))
    sk_session_show (self, self->own);
  return TRUE;
}

static void
follow_table (SkSession *self, SkTable *table)
{
  const char *rematch = sk_table_rematch_id (table);
  g_autoptr (SkTable) next = NULL;

  /* The other side has agreed to play again. */
  if (rematch != NULL && table == self->own && table == self->shown &&
      sk_table_has_seat (table, SK_SEAT_REMOTE))
    next = sk_lobby_load (self->lobby, rematch, NULL);
  if (next != NULL && is_persons_turn_to_come (next))
    sk_session_show (self, next);
  else
    g_signal_emit_by_name (self, "changed");
}

static void
on_table_changed (SkSession *self, SkTable *table)
{
  g_autoptr (SkTable) alive = g_object_ref (table); /* A rematch may replace it */
  gboolean in_sight = table == self->shown && self->in_sight;
  char *notification = NULL;
  char *notice = sk_opponent_notice (table, in_sight, &notification);

  emit_sentence (self, "notification", notification, table);
  if (table == self->shown || table == self->own)
    follow_table (self, table);
  emit_sentence (self, "notice", notice, in_sight ? NULL : alive);
}

static void
reserve_names (SkSession *self)
{
  g_autofree char *player = read_name (self, "player-name");
  g_autofree char *friend = read_name (self, "friend-name");

  sk_lobby_reserve_names (self->lobby, (const char *[]){ player ? player : friend, friend, NULL });
}

static void
restore_games (SkSession *self)
{
  g_autoptr (GVariant) games = g_settings_get_value (self->settings, "open-games");
  g_autoptr (GPtrArray) running = sk_lobby_live_tables (self->lobby);
  g_autoptr (SkTable) shown = NULL;
  const char *shown_id, *own_id;
  SkChoices choices;

  for (guint i = 0; i < running->len; i++)
    g_free (sk_opponent_notice (running->pdata[i], FALSE, NULL));
  if (g_variant_lookup (games, self->archive_key, "(&s&s)", &shown_id, &own_id)) {
    self->own = sk_lobby_load (self->lobby, own_id, NULL);
    shown = sk_lobby_load (self->lobby, shown_id, NULL);
  }
  if (shown != NULL || self->own != NULL) {
    sk_session_show (self, shown ? shown : self->own);
    return;
  }
  choices = sk_choices_load_local (self->settings);
  sk_session_start (self, &choices, NULL);
  g_strlcpy (self->first_game.text, sk_table_id (self->shown), sizeof self->first_game.text);
  g_signal_connect_object (self->progress_model, "changed", G_CALLBACK (refit_first_game), self,
                           G_CONNECT_SWAPPED);
}

SkSession *
sk_session_new (GSettings *settings, const char *archive_path)
{
  SkSession *self = g_object_new (SK_TYPE_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->archive_key = g_filename_display_name (archive_path);
  self->lobby = sk_lobby_new (archive_path, SK_HOST_WINDOW);
  self->progress_model = sk_progress_model_new (self->lobby);
  g_signal_connect_object (self->lobby, "table-changed", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::player-name", G_CALLBACK (reserve_names), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::friend-name", G_CALLBACK (reserve_names), self,
                           G_CONNECT_SWAPPED);
  reserve_names (self);
  restore_games (self);
  return self;
}

GSettings *
sk_session_settings (SkSession *self)
{
  return self->settings;
}

SkLobby *
sk_session_lobby (SkSession *self)
{
  return self->lobby;
}

SkProgressModel *
sk_session_progress_model (SkSession *self)
{
  return self->progress_model;
}

SkTable *
sk_session_table (SkSession *self)
{
  return self->shown;
}

SkTable *
sk_session_own_table (SkSession *self)
{
  return self->own;
}

static void
sk_session_finalize (GObject *object)
{
  SkSession *self = SK_SESSION (object);

  g_clear_object (&self->shown);
  g_clear_object (&self->own);
  g_clear_object (&self->progress_model);
  g_clear_object (&self->lobby);
  g_clear_object (&self->settings);
  g_free (self->archive_key);
  G_OBJECT_CLASS (sk_session_parent_class)->finalize (object);
}

static void
sk_session_class_init (SkSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_session_finalize;
  g_signal_new ("table-replaced", SK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("notice", SK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, SK_TYPE_TABLE);
  g_signal_new ("notification", SK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_STRING, SK_TYPE_TABLE);
  g_signal_new ("changed", SK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_session_init (SkSession *self)
{
  self->in_sight = TRUE; /* The window opens on the board */
}
