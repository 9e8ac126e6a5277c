#include "app/window/dialogs/end-game-dialog.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/toasts.h"

typedef struct {
  SkQuestionKind kind;
  SkSession *session;
  SkTable *table;
  SkSide side; /* The side that is ending the game */
} Question;

/* These three functions add to @body, and return the label of the confirming button. */
static const char *
describe_resignation (const Question *self, GString *body)
{
  SkResult result = sk_table_foresee (self->table, SK_ENDING_RESIGNED, self->side);

  if (sk_table_status (self->table) == SK_STATUS_WAITING)
    return _ ("_Close the Seat");
  if (result.winner == SK_NOBODY)
    sk_add_line (body, "%s", _ ("A side has yet to move, so the game ends with no result."));
  else if (sk_lone_person (self->table) == self->side)
    sk_add_line (body, _ ("If you resign, you lose. %s wins."),
                 sk_player_subject (self->table, result.winner));
  else
    sk_add_line (body, _ ("%s resigns, and %s wins."), sk_player_subject (self->table, self->side),
                 sk_player_subject (self->table, result.winner));
  return _ ("_Resign");
}

static const char *
describe_count (const Question *self, GString *body)
{
  SkSide other = sk_side_other (self->side);
  g_autofree char *forecast = sk_count_forecast (self->table);

  sk_add_line (body, "%s\n%s", _ ("The side with more pieces wins."), forecast);
  if (sk_lone_person (self->table) == SK_NOBODY) {
    sk_add_line (body, "%s", _ ("Both players must agree."));
  } else if (sk_table_count_offer (self->table) != other) {
    sk_add_line (body, _ ("%s may accept or play on."), sk_player_subject (self->table, other));
    return _ ("_Offer a Count");
  }
  return _ ("_End and Count");
}

static const char *
describe (const Question *self, GString *body)
{
  SkUnrated unrated = sk_table_unrated (self->table);
  const char *verb;

  if (self->kind == SK_QUESTION_LEAVE)
    sk_add_line (body, "%s",
                 _ ("A game with a bot or a friend online cannot be paused. If you leave "
                    "it running, you will find it in History."));
  verb = self->kind == SK_QUESTION_COUNT ? describe_count (self, body)
                                         : describe_resignation (self, body);
  if (unrated != SK_RATED && sk_lone_person (self->table) != SK_NOBODY)
    sk_add_line (body, "%s", sk_unrated_sentence (unrated, sk_language_current ()));
  return verb;
}

static void
on_table_changed (AdwMessageDialog *dialog)
{
  const Question *self = g_object_get_data (G_OBJECT (dialog), "question");
  g_autoptr (GString) body = g_string_new (NULL);
  const char *verb;

  if (sk_table_status (self->table) == SK_STATUS_OVER) {
    gtk_window_close (GTK_WINDOW (dialog));
    return;
  }
  verb = describe (self, body);
  sk_confirm_reword (dialog, body->str, verb);
}

/* Two people at one device agree in one dialog. */
static gboolean
count (const Question *self, GError **error)
{
  sk_session_set_held (self->session, FALSE);
  if (!sk_table_offer_count (self->table, self->side, error))
    return FALSE;
  return sk_lone_person (self->table) != SK_NOBODY ||
         sk_table_status (self->table) == SK_STATUS_OVER ||
         sk_table_answer_count (self->table, sk_side_other (self->side), TRUE, error);
}

static void
on_response (GtkWindow *dialog, const char *response, const Question *self)
{
  g_autoptr (GError) error = NULL;

  g_signal_handlers_disconnect_by_data (self->table, dialog);
  g_signal_handlers_disconnect_by_data (self->session, dialog);
  if (!g_str_equal (response, "confirm"))
    return;
  if (!(self->kind == SK_QUESTION_COUNT ? count (self, &error)
                                        : sk_table_resign (self->table, self->side, &error)))
    sk_toast_error (GTK_WIDGET (gtk_window_get_transient_for (dialog)), error);
}

static void
question_free (gpointer data)
{
  Question *self = data;

  g_object_unref (self->table);
  g_object_unref (self->session);
  g_free (self);
}

AdwMessageDialog *
sk_ask_ending (GtkWidget *widget, SkSession *session, SkTable *table, SkQuestionKind kind)
{
  const char *headings[] = { _ ("Resign This Game?"), _ ("End the Game and Count?"),
                             _ ("Leave Your Game?") };
  Question *self = g_new (Question, 1);
  g_autoptr (GString) body = g_string_new (NULL);
  AdwMessageDialog *dialog;
  const char *verb;

  *self = (Question){ kind, g_object_ref (session), g_object_ref (table), sk_table_person (table) };
  verb = describe (self, body);
  dialog = sk_confirm (widget, headings[kind], body->str, verb);
  if (kind == SK_QUESTION_LEAVE)
    adw_message_dialog_add_response (dialog, "keep", _ ("_Leave It Running"));

  g_object_set_data_full (G_OBJECT (dialog), "question", self, question_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), self);
  g_signal_connect_object (table, "changed", G_CALLBACK (on_table_changed), dialog,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "table-replaced", G_CALLBACK (gtk_window_close), dialog,
                           G_CONNECT_SWAPPED);
  return dialog;
}
