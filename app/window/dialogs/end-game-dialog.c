#include "app/window/dialogs/end-game-dialog.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/toasts.h"

typedef struct {
  SkSession *session;
  SkTable *table;
  SkSide side;               /* The side that is ending the game */
  GtkWidget *count, *resign; /* The two choices; NULL when the player is leaving */
} Question;

static char *
describe_resignation (const Question *self)
{
  SkResult result = sk_table_foresee (self->table, SK_ENDING_RESIGNED, self->side);

  if (result.winner == SK_NOBODY)
    return g_strdup (_ ("A side has yet to move, so the game ends with no result."));
  if (sk_lone_person (self->table) == self->side)
    return g_strdup_printf (_ ("If you resign, you lose. %s wins."),
                            sk_player_subject (self->table, result.winner));
  return g_strdup_printf (_ ("%s resigns, and %s wins."),
                          sk_player_subject (self->table, self->side),
                          sk_player_subject (self->table, result.winner));
}

/* Returns whether the choice now says something else. */
static gboolean
word_choice (GtkWidget *button, const char *title, const char *outcome)
{
  GtkLabel *label = GTK_LABEL (gtk_widget_get_prev_sibling (button));

  gtk_button_set_label (GTK_BUTTON (button), title);
  if (g_str_equal (outcome, gtk_label_get_text (label)))
    return FALSE;
  gtk_label_set_text (label, outcome);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  outcome, -1);
  return TRUE;
}

static gboolean
word_count (const Question *self)
{
  SkSide other = sk_side_other (self->side), offering = sk_table_count_offer (self->table);
  gboolean alone = sk_lone_person (self->table) != SK_NOBODY;
  g_autofree char *forecast = sk_count_forecast (self->table);
  g_autoptr (GString) outcome = g_string_new (_ ("The side with more pieces wins."));

  sk_add_line (outcome, "%s", forecast);
  if (!alone)
    sk_add_line (outcome, "%s", _ ("Both players must agree."));
  else if (offering == SK_NOBODY)
    sk_add_line (outcome, _ ("%s may accept or play on."), sk_player_subject (self->table, other));
  else if (offering == self->side)
    sk_add_line (outcome, "%s", _ ("You offered a count."));
  g_strdelimit (outcome->str, "\n", ' ');
  gtk_widget_set_sensitive (self->count, offering != self->side);
  return word_choice (self->count,
                      alone && offering != other ? _ ("Offer a Count") : _ ("Agree to the Count"),
                      outcome->str);
}

static void
reword (AdwMessageDialog *dialog)
{
  const Question *self = g_object_get_data (G_OBJECT (dialog), "question");
  SkUnrated unrated = sk_table_unrated (self->table);
  gboolean waiting = sk_table_status (self->table) == SK_STATUS_WAITING;
  g_autofree char *resignation = describe_resignation (self);
  g_autoptr (GString) body = g_string_new (NULL);
  gboolean changed = FALSE;

  if (sk_table_status (self->table) == SK_STATUS_OVER) {
    gtk_window_close (GTK_WINDOW (dialog));
    return;
  }
  if (self->count != NULL) {
    changed = word_count (self);
    changed |= word_choice (self->resign, _ ("Resign"), resignation);
  } else {
    sk_add_line (body, "%s",
                 _ ("A game with a bot or a friend online cannot be paused. If you leave "
                    "it running, you will find it in History."));
    if (!waiting)
      sk_add_line (body, "%s", resignation);
    adw_message_dialog_set_response_label (dialog, "confirm",
                                           waiting ? _ ("_Close the Seat") : _ ("_Resign"));
  }
  if (unrated != SK_RATED && sk_lone_person (self->table) != SK_NOBODY)
    sk_add_line (body, "%s", sk_unrated_sentence (unrated, sk_language_current ()));
  if (changed || !g_str_equal (body->str, adw_message_dialog_get_body (dialog)))
    sk_dialog_reword (dialog, body->str);
}

/* Two people at one device agree in one dialog. */
static void
count (const Question *self, GError **error)
{
  sk_session_set_held (self->session, FALSE);
  if (sk_table_offer_count (self->table, self->side, error) &&
      sk_lone_person (self->table) == SK_NOBODY && sk_table_status (self->table) != SK_STATUS_OVER)
    sk_table_answer_count (self->table, sk_side_other (self->side), TRUE, error);
}

static void
on_response (GtkWindow *dialog, const char *response, const Question *self)
{
  g_autoptr (GError) error = NULL;

  g_signal_handlers_disconnect_by_data (self->table, dialog);
  g_signal_handlers_disconnect_by_data (self->session, dialog);
  if (g_str_equal (response, "count"))
    count (self, &error);
  else if (g_str_equal (response, "confirm"))
    sk_table_resign (self->table, self->side, &error);
  if (error != NULL)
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

static void
on_chosen (GtkWidget *button, const char *response)
{
  GtkRoot *dialog = gtk_widget_get_root (button);

  adw_message_dialog_response (ADW_MESSAGE_DIALOG (dialog), response);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static GtkWidget *
add_choice (GtkWidget *box, const char *response)
{
  GtkWidget *button = gtk_button_new ();

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "justify", GTK_JUSTIFY_CENTER, "margin-top", 8, NULL));
  g_signal_connect (button, "clicked", G_CALLBACK (on_chosen), (gpointer) response);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

AdwMessageDialog *
sk_ask_ending (GtkWidget *widget, SkSession *session, SkTable *table, SkQuestionKind kind)
{
  Question *self = g_new (Question, 1);
  AdwMessageDialog *dialog;

  *self = (Question){ g_object_ref (session), g_object_ref (table), sk_table_person (table) };
  if (kind == SK_QUESTION_LEAVE) {
    dialog = sk_confirm (widget, _ ("Leave Your Game?"), "", _ ("_Resign"));
    adw_message_dialog_add_response (dialog, "keep", _ ("_Leave It Running"));
  } else {
    GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

    self->count = add_choice (choices, "count");
    self->resign = add_choice (choices, "confirm");
    gtk_widget_add_css_class (self->resign, "destructive-action");
    dialog = sk_ask_with_child (widget, _ ("End the Game?"), "", choices);
    adw_message_dialog_set_default_response (dialog, "close");
  }

  g_object_set_data_full (G_OBJECT (dialog), "question", self, question_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), self);
  g_signal_connect_object (table, "changed", G_CALLBACK (reword), dialog, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "table-replaced", G_CALLBACK (gtk_window_close), dialog,
                           G_CONNECT_SWAPPED);
  reword (dialog);
  return dialog;
}
