#include "app/window/dialogs/shortcuts-help.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"

/* A row with no keys begins a group. */
static const struct {
  const char *title, *keys;
} rows[] = {
  { N_ ("On the Board") },
  { N_ ("Go to a point"), "Left+Up+Down+Right" },
  { N_ ("Choose a piece, or move it here"), "Return" },
  { N_ ("Put the piece down"), "Escape" },
  { N_ ("Type a move"), "b+2+c+3" },
  { N_ ("Hint"), "<Control>h" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Flip the board"), "<Control>f" },
  { N_ ("Pause or resume the clock"), "<Control>p" },

  { N_ ("Looking back") },
  { N_ ("Previous Move"), "Left Page_Up" },
  { N_ ("Next Move"), "Right Page_Down" },
  { N_ ("Starting Position"), "Home" },
  { N_ ("Latest Move"), "End" },

  { N_ ("Study") },
  { N_ ("Review"), "<Control>r" },
  { N_ ("Study with the engine"), "<Control>e" },
  { N_ ("Back"), "Escape" },
  { N_ ("Next error or line"), "<Alt>Down" },
  { N_ ("Previous error or line"), "<Alt>Up" },
  { N_ ("Back to the game’s moves"), "<Control>g" },
  { N_ ("Promote the variation"), "<Control>u" },
  { N_ ("Delete from here"), "Delete" },
  { N_ ("Write a comment"), "<Control>m" },
  { N_ ("Mark the move, from !! to ??"), "<Control>1...6" },
  { N_ ("Begin or end an arrow or a ring"), "x" },
  { N_ ("Begin a red one"), "<Shift>x" },
  { N_ ("Begin a blue one"), "<Control>x" },
  { N_ ("Begin a yellow one"), "<Control><Shift>x" },
  { N_ ("Clear the arrows"), "<Shift>Delete" },
  { N_ ("Game Details"), "<Control>i" },
  { N_ ("The engine’s view"), "<Control>l" },

  { N_ ("Game") },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Open a Game"), "<Control>o" },
  { N_ ("Save the Game"), "<Control>s" },
  { N_ ("Copy the game"), "<Control>c" },
  { N_ ("Copy the position"), "<Control><Shift>c" },
  { N_ ("Copy a picture of the board"), "<Control><Shift>p" },
  { N_ ("Paste a game or position"), "<Control>v" },

  { N_ ("General") },
  { N_ ("How to play"), "F1" },
  { N_ ("Play, Learn, History"), "<Alt>1...3" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
};

void
sk_show_shortcuts (GtkWindow *parent)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    GtkWidget *row;

    if (rows[i].keys == NULL) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (rows[i].title), NULL);
      adw_preferences_page_add (page, group);
      continue;
    }
    row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (rows[i].title), NULL);
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", rows[i].keys,
                                             "valign", GTK_ALIGN_CENTER, NULL));
    adw_preferences_group_add (group, row);
  }
  gtk_window_present (sk_page_dialog_new (parent, _ ("Keyboard Shortcuts"), page, 520, 720));
}
