#include "config.h"

#include "app/window/shell.h"

#include "app/window/announce.h"
#include "app/window/coach/puzzles-page.h"
#include "app/window/coach/study-view.h"
#include "app/window/history/history-view.h"
#include "app/window/keys.h"
#include "app/window/learn/learn-view.h"
#include "app/window/online/listening-button.h"
#include "app/window/play/play-view.h"
#include "app/window/wording.h"

#define LEAST_WIDE_WIDTH 640

struct _SkShell {
  GtkBox parent_instance;
  SkSession *session;
  SkHosting *hosting;
  SkStudy *study;

  AdwHeaderBar *header;
  GtkWidget *back;
  GtkWidget *new_game;
  GtkWidget *new_game_label;
  GtkWidget *switcher;
  AdwViewSwitcherBar *switcher_bar;
  GtkRevealer *trouble_banner;
  GtkLabel *trouble;
  GtkRevealer *lessons_banner;
  AdwViewStack *views;
  AdwBin *play;
  AdwBin *learn;
  AdwBin *history;
  AdwBin *studying;
};

G_DEFINE_FINAL_TYPE (SkShell, sk_shell, GTK_TYPE_BOX)

static void
dismiss_lessons (SkShell *self)
{
  gtk_revealer_set_reveal_child (self->lessons_banner, FALSE);
}

/* Views are made when first shown, so that start-up pays for the board alone. */
static void
on_page_changed (SkShell *self)
{
  AdwBin *page = ADW_BIN (adw_view_stack_get_visible_child (self->views));

  if (self->session == NULL || page == NULL)
    return;
  sk_silence_other_pages (GTK_WIDGET (page));
  if (adw_bin_get_child (page) != NULL)
    return;
  if (page == self->history)
    adw_bin_set_child (page, sk_history_view_new (self->session));
  if (page == self->learn) {
    GSettings *settings = sk_session_settings (self->session);
    GtkWidget *learn = sk_learn_view_new (settings);

    sk_learn_view_add_page (SK_LEARN_VIEW (learn), "puzzles", _ ("Puzzles"),
                            sk_puzzles_page_new (settings));
    adw_bin_set_child (page, learn);
    dismiss_lessons (self);
  }
}

const char *
sk_shell_get_page (SkShell *self)
{
  return adw_view_stack_get_visible_child_name (self->views);
}

void
sk_shell_show_page (SkShell *self, const char *page)
{
  gboolean in_learn = g_str_equal (page, "rules") || g_str_equal (page, "lessons");
  AdwBin *bin = ADW_BIN (adw_view_stack_get_child_by_name (self->views, in_learn ? "learn" : page));

  if (bin == NULL)
    return;
  adw_view_stack_set_visible_child (self->views, GTK_WIDGET (bin));
  sk_shell_show_study (self, NULL);
  if (g_str_equal (page, "rules"))
    sk_learn_view_show_rules (SK_LEARN_VIEW (adw_bin_get_child (bin)));
  else if (g_str_equal (page, "lessons"))
    sk_learn_view_show_lessons (SK_LEARN_VIEW (adw_bin_get_child (bin)));
  else if (!gtk_widget_grab_focus (adw_bin_get_child (bin)))
    gtk_widget_child_focus (GTK_WIDGET (bin), GTK_DIR_TAB_FORWARD);
}

static void
on_table_replaced (SkShell *self)
{
  sk_shell_show_page (self, "play");
}

static char *
describe_trouble (SkShell *self)
{
  const GError *unsaved = sk_lobby_fault (sk_session_lobby (self->session));
  const char *not_listening = SK_HAVE_API ? sk_hosting_fault (self->hosting, SK_GUEST_BOT) : NULL;

  if (unsaved == NULL)
    unsaved = sk_table_unsaved (sk_session_table (self->session));
  if (unsaved != NULL)
    return g_strjoin (
        " ", sk_play_error_sentence (unsaved, sk_language_current ()),
        _ ("You can play on, but the game is not being saved; Save As keeps it in a file."), NULL);
  return g_strdup (not_listening);
}

static void
update_trouble (SkShell *self)
{
  g_autofree char *trouble = describe_trouble (self);

  if (trouble != NULL && !g_str_equal (trouble, gtk_label_get_text (self->trouble))) {
    gtk_label_set_text (self->trouble, trouble);
    sk_announce (GTK_WIDGET (self), trouble);
  }
  gtk_revealer_set_reveal_child (self->trouble_banner, trouble != NULL);
}

static void
on_session_changed (SkShell *self)
{
  update_trouble (self);
  /* Whoever plays on has declined the lessons. */
  if (sk_game_ply (sk_table_game (sk_session_table (self->session))) > 8)
    dismiss_lessons (self);
}

/* A surface has no size until it is first shown. */
static int
window_width (SkShell *self)
{
  GtkNative *window = gtk_widget_get_native (GTK_WIDGET (self));
  int width = gdk_surface_get_width (gtk_native_get_surface (window));
  int height;

  if (width <= 1)
    gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  return width;
}

/* Decided from the surface, before layout begins: the header cannot change in the middle of it. */
static void
fit_header (SkShell *self)
{
  gboolean narrow = window_width (self) < LEAST_WIDE_WIDTH;
  gboolean studying = self->study != NULL;
  GtkWidget *title = narrow ? NULL : self->switcher;

  if (studying)
    title = adw_window_title_new (sk_study_title (self->study), "");
  gtk_widget_set_visible (self->back, studying);
  gtk_widget_set_visible (self->new_game, !studying);
  gtk_widget_set_visible (self->new_game_label, !narrow);
  adw_header_bar_set_title_widget (self->header, title);
  adw_view_switcher_bar_set_reveal (self->switcher_bar, narrow && !studying);
}

static void
on_study_left (SkShell *self, SkStudy *next)
{
  if (next != NULL)
    sk_shell_show_study (self, next);
  else
    sk_shell_show_page (self, sk_shell_get_page (self));
}

SkStudy *
sk_shell_get_study (SkShell *self)
{
  return self->study;
}

void
sk_shell_show_study (SkShell *self, SkStudy *study)
{
  SkTable *table = sk_session_table (self->session);
  SkPlayView *play = SK_PLAY_VIEW (adw_bin_get_child (self->play));
  SkStudyView *view;

  if (study == self->study)
    return;
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  adw_bin_set_child (self->studying, NULL);
  if (self->study != NULL)
    g_signal_handlers_disconnect_by_data (self->study, self);
  g_set_object (&self->study, study);

  view = study ? sk_study_view_new (study) : NULL;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game",
                                  view ? sk_study_view_get_actions (view)
                                       : sk_play_view_get_actions (play));
  adw_bin_set_child (self->studying, GTK_WIDGET (view));
  gtk_widget_set_visible (GTK_WIDGET (self->views), study == NULL);
  if (view != NULL) {
    g_signal_connect_object (study, "left", G_CALLBACK (on_study_left), self, G_CONNECT_SWAPPED);
    gtk_widget_grab_focus (GTK_WIDGET (view));
    dismiss_lessons (self);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->studying), study != NULL);
  fit_header (self);

  /* The play view stops a clock when it is hidden; the computer must rest without one too. */
  if (!sk_clock_is_used (sk_table_clock (table)))
    sk_table_set_paused (table, study != NULL);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkShell *self = SK_SHELL (widget);

  if (self->study != NULL)
    on_study_left (self, self->study->origin);
}

static void
sk_shell_realize (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  GTK_WIDGET_CLASS (sk_shell_parent_class)->realize (widget);
  g_signal_connect_object (surface, "notify::width", G_CALLBACK (fit_header), widget,
                           G_CONNECT_SWAPPED);
  fit_header (SK_SHELL (widget));
}

static void
sk_shell_dispose (GObject *object)
{
  SkShell *self = SK_SHELL (object);

  g_clear_object (&self->session);
  g_clear_object (&self->study);
  gtk_widget_dispose_template (GTK_WIDGET (self), SK_TYPE_SHELL);
  G_OBJECT_CLASS (sk_shell_parent_class)->dispose (object);
}

static void
sk_shell_class_init (SkShellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_shell_dispose;
  widget_class->realize = sk_shell_realize;
  gtk_widget_class_install_action (widget_class, "shell.back", NULL, go_back);
  gtk_widget_class_set_template_from_resource (widget_class, "/games/surakarta/Surakarta/shell.ui");
  gtk_widget_class_bind_template_child (widget_class, SkShell, header);
  gtk_widget_class_bind_template_child (widget_class, SkShell, back);
  gtk_widget_class_bind_template_child (widget_class, SkShell, new_game);
  gtk_widget_class_bind_template_child (widget_class, SkShell, new_game_label);
  gtk_widget_class_bind_template_child (widget_class, SkShell, switcher);
  gtk_widget_class_bind_template_child (widget_class, SkShell, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, SkShell, trouble_banner);
  gtk_widget_class_bind_template_child (widget_class, SkShell, trouble);
  gtk_widget_class_bind_template_child (widget_class, SkShell, lessons_banner);
  gtk_widget_class_bind_template_child (widget_class, SkShell, views);
  gtk_widget_class_bind_template_child (widget_class, SkShell, play);
  gtk_widget_class_bind_template_child (widget_class, SkShell, learn);
  gtk_widget_class_bind_template_child (widget_class, SkShell, history);
  gtk_widget_class_bind_template_child (widget_class, SkShell, studying);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_lessons);
}

static void
sk_shell_init (SkShell *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_add_key (self->back, "Escape", "shell.back", NULL);
}

static void
offer_lessons_once (SkShell *self)
{
  GSettings *settings = sk_session_settings (self->session);

  if (g_settings_get_boolean (settings, "lessons-offered"))
    return;
  g_settings_set_boolean (settings, "lessons-offered", TRUE);
  gtk_revealer_set_reveal_child (self->lessons_banner, TRUE);
}

SkShell *
sk_shell_new (SkSession *session, SkHosting *hosting)
{
  SkShell *self = g_object_new (SK_TYPE_SHELL, NULL);
  SkPlayView *play = sk_play_view_new (session, hosting);

  self->session = g_object_ref (session);
  self->hosting = hosting;
  adw_bin_set_child (self->play, GTK_WIDGET (play));
  /* Here and not on the view, so that the main menu reaches them. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", sk_play_view_get_actions (play));

  if (SK_HAVE_API) {
    adw_header_bar_pack_end (self->header, sk_listening_button_new (hosting));
    g_signal_connect_object (hosting, "changed", G_CALLBACK (update_trouble), self,
                             G_CONNECT_SWAPPED);
  }
  g_signal_connect_object (session, "table-replaced", G_CALLBACK (on_table_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::visible-child", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);

  offer_lessons_once (self);
  update_trouble (self);
  return self;
}
