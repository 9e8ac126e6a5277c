#include "config.h"

#include "app/window/dialogs/new-game-dialog.h"

#include "app/window/dialogs/clock-row.h"
#include "app/window/dialogs/end-game-dialog.h"
#include "app/window/dialogs/program-chooser.h"
#include "app/window/model/local-programs.h"
#include "app/window/text/clock-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/settings-row.h"
#include "app/window/widgets/widget-utils.h"
#include "core/engine/levels.h"
#include "core/rules/notation/sentences.h"

#define WIDTH 480
#define COLLAPSED_HEIGHT 540
#define PROGRAM_HEIGHT 740
#define EXPANDED_HEIGHT 860

/* The computer's description comes from its level. */
static const struct {
  const char *code, *title, *about;
  gboolean possible;
} opponents[] = {
  { "computer", N_ ("The computer"), NULL, TRUE },
  { "friend", N_ ("Friend on this device"), N_ ("Take turns at this board"), TRUE },
  { "online", N_ ("Friend online"),
    N_ ("Send a link. Other devices will be able to reach this computer."), SK_HAVE_API },
  { "bot", N_ ("Bot over HTTP"), N_ ("A bot on this computer connects and takes the other seat"),
    SK_HAVE_API },
  { "program", N_ ("Program on this computer"),
    N_ ("A Python bot that uses surakarta.py, or any engine that speaks UGI"), TRUE },
};

struct _SkNewGameDialog {
  AdwWindow parent_instance;
  SkSession *session;
  GSettings *draft; /* Applied only when the game starts */

  GtkWidget *start;
  AdwPreferencesGroup *opponents;
  GtkWidget *level;
  GtkLabel *about;
  GtkWidget *programs;
  AdwEntryRow *program, *rival_program;
  AdwActionRow *rival;
  AdwExpanderRow *options;
  GtkWidget *side;
};

G_DEFINE_FINAL_TYPE (SkNewGameDialog, sk_new_game_dialog, ADW_TYPE_WINDOW)

static char *
describe_opponent (SkNewGameDialog *self, const SkChoices *choices)
{
  SkSeat computer = sk_session_computer (self->session, choices);

  if (choices->opponent != SK_OPPONENT_COMPUTER)
    return g_strdup (_ (opponents[choices->opponent].about));
  if (choices->level == SK_YOUR_MATCH)
    return g_strdup_printf (_ ("Plays as well as you do, from %d up, and follows you from game to "
                               "game. Rating: %d"),
                            SK_MIN_RATING, computer.rating);
  return g_strdup_printf (_ ("%s. Rating: %d"), _ (sk_level_description (choices->level)),
                          sk_level_rating (&choices->rules, choices->level));
}

static char *
summarise_options (SkNewGameDialog *self, const SkChoices *choices)
{
  g_autofree char *side = g_settings_get_string (self->draft, "side");
  g_autofree char *rules = sk_rules_summary (&choices->rules, sk_language_current ());
  g_autofree char *clock = sk_time_control_words (choices->time);

  return g_strjoin (" · ",
                    g_str_equal (side, "random")
                        ? _ ("Random side")
                        : sk_side_name (choices->side, sk_language_current ()),
                    rules, clock, NULL);
}

static void
fit (SkNewGameDialog *self)
{
  int collapsed = gtk_widget_get_visible (self->programs) ? PROGRAM_HEIGHT : COLLAPSED_HEIGHT;

  sk_fit_dialog (GTK_WINDOW (self), WIDTH,
                 adw_expander_row_get_expanded (self->options) ? EXPANDED_HEIGHT : collapsed);
}

static gboolean
is_watched (const SkChoices *choices)
{
  return choices->opponent == SK_OPPONENT_PROGRAM && choices->rival != SK_RIVAL_PLAYER;
}

static void
on_draft_changed (SkNewGameDialog *self)
{
  SkChoices choices = sk_choices_read (self->draft);
  g_autofree char *about = describe_opponent (self, &choices);
  g_autofree char *options = summarise_options (self, &choices);

  gtk_label_set_text (self->about, about);
  adw_expander_row_set_subtitle (self->options, options);
  gtk_widget_set_visible (self->programs, choices.opponent == SK_OPPONENT_PROGRAM);
  gtk_widget_set_visible (GTK_WIDGET (self->rival_program), choices.rival == SK_RIVAL_PROGRAM);
  adw_action_row_set_subtitle (self->rival,
                               choices.rival == SK_RIVAL_COMPUTER ? _ ("At the level above") : "");
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->side), is_watched (&choices)
                                                                       ? _ ("The program’s side")
                                                                       : _ ("Your side"));
}

/* Picking a level selects the computer as the opponent, unless a program is set to play it. */
static void
on_level_picked (SkNewGameDialog *self)
{
  SkChoices choices = sk_choices_read (self->draft);

  if (!is_watched (&choices) || choices.rival != SK_RIVAL_COMPUTER)
    g_settings_set_string (self->draft, "opponent", opponents[SK_OPPONENT_COMPUTER].code);
}

static void
show_refusal (SkNewGameDialog *self, const GError *error)
{
  const char *heading = _ ("Could Not Start the Program");
  g_auto (GStrv) parts = g_strsplit (error->message, "\n", 2);

  if (parts[1] != NULL)
    sk_alert_with_output (GTK_WIDGET (self), heading, parts[0], parts[1]);
  else
    sk_alert (GTK_WIDGET (self), heading, parts[0]);
}

/* Returns the name of the program in @row, or NULL if an error was shown or the dialog was closed.
 */
static char *
try_program (SkNewGameDialog *self, AdwEntryRow *row, const SkRules *rules)
{
  g_autoptr (GSettings) settings = g_object_ref (sk_session_settings (self->session));
  g_autofree char *command = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (row))));
  g_autofree char *name = NULL;
  g_autoptr (GError) error = NULL;

  if (*command == '\0') {
    gtk_widget_grab_focus (GTK_WIDGET (row));
    sk_alert (GTK_WIDGET (self), _ ("Choose a Program"),
              _ ("Open its file, or type the command that starts it."));
    return NULL;
  }
  gtk_widget_set_sensitive (self->start, FALSE);
  name = sk_programs_choose (settings, command, rules, &error);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return NULL;
  gtk_widget_set_sensitive (self->start, TRUE);
  if (name == NULL)
    show_refusal (self, error);
  return g_steal_pointer (&name);
}

static void
on_start (SkNewGameDialog *dialog)
{
  /* The dialog may be closed while a program is being tried. */
  g_autoptr (SkNewGameDialog) self = g_object_ref (dialog);
  g_autofree char *program = NULL, *rival = NULL;
  g_autoptr (GError) error = NULL;
  SkChoices choices;

  if (!gtk_widget_get_sensitive (self->start))
    return;
  gtk_widget_grab_focus (self->start); /* This commits a number that is being typed */
  choices = sk_choices_read (self->draft);
  if (choices.opponent == SK_OPPONENT_PROGRAM) {
    choices.program = program = try_program (self, self->program, &choices.rules);
    if (program != NULL && choices.rival == SK_RIVAL_PROGRAM)
      choices.rival_program = rival = try_program (self, self->rival_program, &choices.rules);
    if (program == NULL || (choices.rival == SK_RIVAL_PROGRAM && rival == NULL))
      return;
  }
  if (is_watched (&choices))
    choices.side = sk_side_other (choices.side);

  g_settings_apply (self->draft);
  if (sk_session_start (self->session, &choices, &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    sk_alert (GTK_WIDGET (self), _ ("Could Not Start the Game"),
              sk_play_error_sentence (error, sk_language_current ()));
}

static GtkWidget *
add_option (SkNewGameDialog *self, const char *key, const char *title, const char *subtitle,
            const char *const *choices)
{
  GtkWidget *row = sk_settings_row_new (self->draft, key, title, subtitle, choices);

  adw_expander_row_add_row (self->options, row);
  return row;
}

static void
add_options (SkNewGameDialog *self)
{
  const char *sides[] = { _ ("White"), _ ("Black"), _ ("Random"), NULL };
  const char *sizes[] = { "6×6", "8×8", NULL };

  sk_add_clock_rows (self->options, self->draft);
  self->side =
      add_option (self, "side", _ ("Your side"), _ ("White, the shells, moves first"), sides);
  add_option (self, "size", _ ("Board"),
              _ ("6×6 is traditional; 8×8 has 24 pieces a side and a third circuit"), sizes);
  add_option (self, "forward-only", _ ("Forward only"),
              _ ("House rule: steps go only forward, so games are shorter"), NULL);
  add_option (self, "count-after", _ ("Automatic count"),
              _ ("After this many moves each with no capture, more pieces wins; 0 is never"), NULL);
}

static void
bind_draft (SkNewGameDialog *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) opponent = g_settings_create_action (self->draft, "opponent");

  g_action_map_add_action (G_ACTION_MAP (actions), opponent);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "draft", G_ACTION_GROUP (actions));
  g_settings_bind (self->draft, "level", self->level, "selected", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped (self->level, "notify::selected", G_CALLBACK (on_level_picked), self);
  sk_program_row_bind (self->draft, "program", self->program);
  sk_settings_bind_row (self->draft, "rival", self->rival);
  sk_program_row_bind (self->draft, "rival-program", self->rival_program);
  add_options (self);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  on_draft_changed (self);
}

static void
present (GtkWindow *parent, SkSession *session)
{
  SkNewGameDialog *self = g_object_new (SK_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);

  self->session = g_object_ref (session);
  self->draft = g_settings_get_child (sk_session_settings (session), "new-game");
  g_settings_delay (self->draft);
  if (!opponents[sk_choices_read (self->draft).opponent].possible)
    g_settings_reset (self->draft, "opponent");
  bind_draft (self);
  fit (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->start);
}

static void
on_leave_answered (GtkWindow *question, const char *response, SkSession *session)
{
  if (!g_str_equal (response, "close"))
    present (gtk_window_get_transient_for (question), session);
}

void
sk_new_game_dialog_show (GtkWindow *parent, SkSession *session)
{
  SkTable *own = sk_session_own_table (session);

  if (sk_table_is_live_remote (own) && sk_table_has_seat (own, SK_SEAT_PERSON))
    g_signal_connect_object (sk_ask_ending (GTK_WIDGET (parent), session, own, SK_QUESTION_LEAVE),
                             "response", G_CALLBACK (on_leave_answered), session, 0);
  else
    present (parent, session);
}

static void
sk_new_game_dialog_dispose (GObject *object)
{
  SkNewGameDialog *self = SK_NEW_GAME_DIALOG (object);

  G_OBJECT_CLASS (sk_new_game_dialog_parent_class)->dispose (object);
  g_clear_object (&self->draft);
  g_clear_object (&self->session);
}

static void
sk_new_game_dialog_class_init (SkNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_new_game_dialog_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/surakarta/Surakarta/dialogs/new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, start);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, opponents);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, about);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, programs);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, program);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, rival);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, rival_program);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, options);
  gtk_widget_class_bind_template_callback (widget_class, fit);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static GtkWidget *
level_chooser_new (void)
{
  GtkStringList *levels = gtk_string_list_new ((const char *[]){ _ ("Your match"), NULL });
  GtkWidget *chooser;

  for (int level = SK_MIN_LEVEL; level <= SK_MAX_LEVEL; level++)
    gtk_string_list_take (levels, g_strdup_printf ("%d · %s", level, _ (sk_level_name (level))));
  chooser = gtk_drop_down_new (G_LIST_MODEL (levels), NULL);
  gtk_widget_set_valign (chooser, GTK_ALIGN_CENTER);
  sk_set_spoken_name (chooser, _ ("Level"));
  return chooser;
}

static void
add_opponent_row (SkNewGameDialog *self, SkOpponent opponent)
{
  GtkWidget *choice = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER,
                                    "action-name", "draft.opponent", "action-target",
                                    g_variant_new_string (opponents[opponent].code), NULL);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (opponents[opponent].title), NULL);

  adw_action_row_add_prefix (row, choice);
  adw_action_row_set_activatable_widget (row, choice);
  if (opponent == SK_OPPONENT_COMPUTER)
    adw_action_row_add_suffix (row, self->level);
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (choice), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ (opponents[opponent].about), -1);
  adw_preferences_group_add (self->opponents, GTK_WIDGET (row));
}

static void
on_join (GtkWindow *self)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (self));

  gtk_window_destroy (self);
  gtk_widget_activate_action (parent, "win.join", "s", "");
}

static void
add_join_button (SkNewGameDialog *self)
{
  GtkWidget *join = gtk_button_new_with_mnemonic (_ ("_Join a Game…"));

  gtk_widget_set_tooltip_text (join, _ ("With a link from a friend or a contest"));
  g_signal_connect_swapped (join, "clicked", G_CALLBACK (on_join), self);
  adw_preferences_group_set_header_suffix (self->opponents, join);
}

static void
sk_new_game_dialog_init (SkNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->level = level_chooser_new ();
  for (SkOpponent opponent = 0; opponent < G_N_ELEMENTS (opponents); opponent++)
    if (opponents[opponent].possible)
      add_opponent_row (self, opponent);
  if (SK_HAVE_API)
    add_join_button (self);
}
