#include "app/window/model/study-state.h"

#include "app/window/text/wording.h"
#include "core/record/date.h"
#include "core/rules/notation/sentences.h"

enum {
  PROP_FLIPPED = 1,
  PROP_ENGINE,
  PROP_SETTING_UP,
  PROP_PROGRESS
};

G_DEFINE_FINAL_TYPE (SkStudy, sk_study, G_TYPE_OBJECT)

const SkRecord *
sk_study_record (SkStudy *self)
{
  return sk_record_editor_record (self->editor);
}

const SkNode *
sk_study_node (SkStudy *self)
{
  return sk_record_node (sk_study_record (self), self->node);
}

/* Puts @id in view, in the line that continues by each first child. That game has no resignation or
 * timeout, so moves can be played from its last position. */
static void
take_line (SkStudy *self, SkNodeId id)
{
  const SkRecord *record = sk_study_record (self);

  self->node = id;
  while (sk_record_node (record, id)->next != SK_NO_NODE)
    id = sk_record_node (record, id)->next;
  sk_game_free (self->game);
  self->game = sk_record_game_at (record, id);
  sk_cursor_follow (self->cursor, self->game);
  sk_cursor_put (self->cursor, sk_study_node (self)->ply);
}

static void
on_save_failed (gpointer self, const GError *error)
{
  g_signal_emit_by_name (self, "save-failed", error);
}

static void
open_editor (SkStudy *self, int ply)
{
  g_clear_pointer (&self->editor, sk_record_editor_free);
  self->editor = sk_record_editor_new (self->table, on_save_failed, self);
  take_line (self, sk_record_node_at (sk_study_record (self), ply));
  sk_study_start_review (self);
}

gboolean
sk_study_is_allowed (SkTable *table)
{
  return !sk_table_is_live_remote (table) &&
         (*sk_table_terms (table)->contest == '\0' || sk_table_status (table) == SK_STATUS_OVER);
}

SkStudy *
sk_study_new (SkSession *session, SkTable *table, int ply, gboolean turned, gboolean engine)
{
  SkStudy *self = g_object_new (SK_TYPE_STUDY, NULL);
  int plies = sk_game_ply (sk_table_game (table));

  self->session = g_object_ref (session);
  self->table = g_object_ref (table);
  self->flipped = (sk_lone_person (table) == SK_BLACK) != turned;
  self->engine = engine || plies == 0;
  self->card = self->engine ? SK_CARD_MOVE : SK_CARD_STORY;
  if (plies > 0)
    sk_table_note_hint (table);
  open_editor (self, CLAMP (ply, 0, plies));
  return self;
}

char *
sk_study_subtitle (SkStudy *self)
{
  const SkRecord *record = sk_study_record (self);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, NULL, TRUE);
  g_autoptr (GDateTime) day = sk_record_parse_date (record);
  g_autofree char *date =
      day ? sk_date_text (day, sk_language_current ()) : g_strdup (record->date);
  g_autofree char *players = NULL;

  if (record->names[SK_WHITE] != NULL || record->names[SK_BLACK] != NULL) {
    SkSeat seats[2];

    for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
      seats[side] = sk_seat_from_name (record->names[side]);
      seats[side].imported = self->table == NULL || sk_table_seat (self->table, side)->imported;
    }
    players = sk_game_title (seats);
    g_ptr_array_add (parts, players);
  } else if (sk_game_ply (record->game) == 0) {
    g_ptr_array_add (parts, _ ("Kept in History"));
  }
  if (sk_record_tag (record, "Event") != NULL)
    g_ptr_array_add (parts, (char *) sk_record_tag (record, "Event"));
  g_ptr_array_add (parts, date);
  return g_strjoinv (" · ", (char **) parts->pdata);
}

int
sk_study_ply (SkStudy *self)
{
  return sk_cursor_ply (self->cursor);
}

const SkPosition *
sk_study_position (SkStudy *self)
{
  return self->setting_up ? &self->draft : sk_game_position_at (self->game, sk_study_ply (self));
}

SkGame *
sk_study_game_so_far (SkStudy *self)
{
  SkGame *game = sk_game_copy (self->game);

  sk_game_truncate (game, sk_study_ply (self));
  return game;
}

SkRecord *
sk_study_to_record (SkStudy *self)
{
  SkRecord *record = sk_record_copy (sk_study_record (self));

  if (sk_game_ply (record->game) == 0)
    sk_record_adopt_first_line (record);
  return record;
}

void
sk_study_show (SkStudy *self, SkNodeId id, SkStudyCard card)
{
  self->card = card;
  take_line (self, id);
  g_signal_emit_by_name (self, "changed");
}

void
sk_study_go_to (SkStudy *self, SkNodeId id)
{
  sk_study_show (self, id, SK_CARD_MOVE);
}

static void
on_cursor_moved (SkStudy *self)
{
  while (sk_study_node (self)->ply > sk_study_ply (self))
    self->node = sk_study_node (self)->parent;
  while (sk_study_node (self)->ply < sk_study_ply (self))
    self->node = sk_study_node (self)->next;
  sk_study_go_to (self, self->node);
}

static void
show_edit (SkStudy *self, SkNodeId id)
{
  gboolean moved = id != self->node;

  if (moved)
    self->card = SK_CARD_MOVE;
  take_line (self, id);
  g_signal_emit_by_name (self, "edited");
  if (moved)
    g_signal_emit_by_name (self, "changed");
}

SkRecord *
sk_study_begin_edit (SkStudy *self, const char *group)
{
  return sk_record_editor_begin (self->editor, self->node, group);
}

void
sk_study_end_edit (SkStudy *self, SkNodeId id)
{
  sk_record_editor_end (self->editor, id);
  show_edit (self, id);
}

void
sk_study_undo (SkStudy *self)
{
  show_edit (self, sk_record_editor_undo (self->editor));
}

void
sk_study_redo (SkStudy *self)
{
  show_edit (self, sk_record_editor_redo (self->editor));
}

static SkRules
rules_for (SkStudy *self, const SkPosition *position)
{
  SkRules rules = *sk_game_rules (self->game);

  rules.size = position->board->size;
  return rules;
}

void
sk_study_start_from (SkStudy *self, const SkPosition *position)
{
  SkRules rules = rules_for (self, position);
  g_autoptr (SkGame) game = sk_game_new (&rules, position);
  g_autoptr (SkRecord) record = NULL;

  if (sk_position_equal (position, sk_game_position_at (self->game, sk_study_ply (self))))
    return;
  record = sk_record_new (game, NULL, NULL);
  sk_record_set_date (record, g_get_real_time () / G_USEC_PER_SEC);
  g_object_unref (self->table);
  self->table = sk_lobby_import (sk_session_lobby (self->session), record);
  self->card = SK_CARD_MOVE;
  open_editor (self, 0);
  /* The history lists a game of no moves only if it has notes. */
  sk_table_keep_notes (self->table, record, NULL);
  g_signal_emit_by_name (self, "edited");
  g_signal_emit_by_name (self, "reviewed");
  g_signal_emit_by_name (self, "changed");
}

void
sk_study_play_on (SkStudy *self)
{
  SkChoices choices = sk_choices_load (sk_session_settings (self->session));
  SkPosition start = *sk_study_position (self);
  g_autofree char *ending = NULL;
  g_autofree char *refusal = NULL;
  SkResult result;

  choices.opponent = SK_OPPONENT_COMPUTER;
  choices.side = start.turn;
  choices.rules = rules_for (self, &start);
  choices.start = &start;
  result = sk_position_result (&start, &choices.rules, 0);
  if (result.reason == SK_ENDING_NONE) {
    sk_session_start (self->session, &choices, NULL);
    return;
  }
  ending = sk_result_sentence (result, sk_language_current ());
  refusal = g_strjoin (" ", _ ("The game is over in this position."), ending, NULL);
  g_signal_emit_by_name (self, "refused", refusal);
}

static gboolean *
flag_of (SkStudy *self, guint property)
{
  return (gboolean *[]){ NULL, &self->flipped, &self->engine, &self->setting_up }[property];
}

static void
sk_study_get_property (GObject *object, guint property, GValue *value, GParamSpec *spec)
{
  if (property == PROP_PROGRESS)
    g_value_set_double (value, SK_STUDY (object)->progress);
  else
    g_value_set_boolean (value, *flag_of (SK_STUDY (object), property));
}

static void
sk_study_set_property (GObject *object, guint property, const GValue *value, GParamSpec *spec)
{
  if (property == PROP_PROGRESS)
    SK_STUDY (object)->progress = g_value_get_double (value);
  else
    *flag_of (SK_STUDY (object), property) = g_value_get_boolean (value);
}

static void
sk_study_dispose (GObject *object)
{
  SkStudy *self = SK_STUDY (object);

  sk_job_cancel (&self->job);
  g_clear_pointer (&self->review, sk_review_free);
  g_clear_pointer (&self->scores, g_free);
  g_clear_pointer (&self->editor, sk_record_editor_free);
  g_clear_object (&self->cursor);
  g_clear_object (&self->table);
  g_clear_object (&self->session);
  g_clear_pointer (&self->game, sk_game_free);
  G_OBJECT_CLASS (sk_study_parent_class)->dispose (object);
}

static void
sk_study_class_init (SkStudyClass *klass)
{
  static const char *const flags[] = { NULL, "flipped", "engine", "setting-up" };
  static const char *const signals[] = { "edited", "changed", "reviewed", "scored" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = sk_study_dispose;
  object_class->get_property = sk_study_get_property;
  object_class->set_property = sk_study_set_property;
  for (int id = PROP_FLIPPED; id <= PROP_SETTING_UP; id++)
    g_object_class_install_property (
        object_class, id, g_param_spec_boolean (flags[id], NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_object_class_install_property (
      object_class, PROP_PROGRESS,
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, G_PARAM_READWRITE));
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], SK_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
  g_signal_new ("said", SK_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("refused", SK_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  g_signal_new ("save-failed", SK_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_ERROR);
}

static void
sk_study_init (SkStudy *self)
{
  self->cursor = g_object_new (SK_TYPE_CURSOR, NULL);
  g_signal_connect_object (self->cursor, "moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
}
