#include "app/window/learn/rules-page.h"

#include <glib/gi18n-lib.h>

#include "app/window/learn/diagram-view.h"
#include "app/window/learn/last-visited.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/widget-utils.h"

struct _SkRulesPage {
  AdwBin parent_instance;
  GSettings *settings; /* Owned by the Learn view */
  const GPtrArray *sections;
  guint shown;

  AdwFlap *flap;
  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  GtkLabel *title;
  GtkButton *next;
  GtkBox *blocks, *languages;
};

G_DEFINE_FINAL_TYPE (SkRulesPage, sk_rules_page, ADW_TYPE_BIN)

static GtkWidget *
new_text (const char *text, GtkAccessibleRole role)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "accessible-role", role, "wrap", TRUE,
                       "xalign", 0.0, "selectable", TRUE, "hexpand", TRUE, NULL);
}

static GtkWidget *
new_heading (const char *text)
{
  GtkWidget *heading = new_text (text, GTK_ACCESSIBLE_ROLE_HEADING);

  gtk_widget_add_css_class (heading, "title-4");
  gtk_widget_set_margin_top (heading, 10);
  return heading;
}

static GtkWidget *
new_item (const char *text)
{
  GtkWidget *item = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (item),
                  g_object_new (GTK_TYPE_LABEL, "label", "•", "yalign", 0.0, "margin-start", 4,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (item), new_text (text, GTK_ACCESSIBLE_ROLE_LABEL));
  return item;
}

static GtkWidget *
new_block (SkRulesPage *self, const SkBlock *block)
{
  switch (block->kind) {
  case SK_BLOCK_HEADING:
    return new_heading (block->text);
  case SK_BLOCK_ITEM:
    return new_item (block->text);
  case SK_BLOCK_DIAGRAM:
    return sk_diagram_view_new (block->diagram, block->text, self->settings);
  default:
    return new_text (block->text, GTK_ACCESSIBLE_ROLE_LABEL);
  }
}

static void
show_section (SkRulesPage *self, guint index)
{
  const SkSection *section = self->sections->pdata[index];
  const SkSection *following =
      index + 1 < self->sections->len ? self->sections->pdata[index + 1] : NULL;
  g_autofree char *next =
      g_strdup_printf (_ ("Next: %s"), following ? following->title : _ ("Lessons"));

  self->shown = index;
  sk_last_visited_set (self->settings, SK_LAST_SECTION, section->id);
  gtk_list_box_select_row (self->contents,
                           gtk_list_box_get_row_at_index (self->contents, (int) index));
  gtk_label_set_text (self->title, section->title);
  gtk_button_set_label (self->next, next);
  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (self->next)), TRUE);

  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->blocks)));)
    gtk_box_remove (self->blocks, old);
  for (guint i = 0; i < section->blocks->len; i++)
    gtk_box_append (self->blocks, new_block (self, section->blocks->pdata[i]));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* With the focus on the title, a screen reader can read on, and the page keys scroll. */
static gboolean
sk_rules_page_grab_focus (GtkWidget *widget)
{
  GtkLabel *title = SK_RULES_PAGE (widget)->title;
  gboolean focused = gtk_widget_grab_focus (GTK_WIDGET (title));

  gtk_label_select_region (title, 0, 0);
  return focused;
}

static void
on_row_activated (SkRulesPage *self, GtkListBoxRow *row)
{
  show_section (self, (guint) gtk_list_box_row_get_index (row));
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_next (SkRulesPage *self)
{
  if (self->shown + 1 == self->sections->len) {
    gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "lessons");
    return;
  }
  show_section (self, self->shown + 1);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
sk_rules_page_class_init (SkRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sk_rules_page_grab_focus;
  widget_class->focus = sk_focus_child;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/learn/rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkRulesPage, flap);
  gtk_widget_class_bind_template_child (widget_class, SkRulesPage, contents);
  gtk_widget_class_bind_template_child (widget_class, SkRulesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SkRulesPage, title);
  gtk_widget_class_bind_template_child (widget_class, SkRulesPage, next);
  gtk_widget_class_bind_template_child (widget_class, SkRulesPage, blocks);
  gtk_widget_class_bind_template_child (widget_class, SkRulesPage, languages);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
sk_rules_page_init (SkRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < SK_N_LANGUAGES; i++) {
    const SkLanguageInfo *language = sk_language_in_menu (i);

    gtk_box_append (self->languages,
                    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", language->short_name,
                                  "tooltip-text", language->name, "action-name", "app.language",
                                  "action-target", g_variant_new_string (language->code), NULL));
  }
}

static GtkWidget *
new_contents_row (const char *title)
{
  GtkWidget *row = gtk_list_box_row_new ();

  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row),
                              g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
  sk_set_spoken_name (row, title);
  return row;
}

GtkWidget *
sk_rules_page_new (GSettings *settings)
{
  SkRulesPage *self = g_object_new (SK_TYPE_RULES_PAGE, NULL);
  guint index = 0;

  self->settings = settings;
  self->sections = sk_rulebook_get (sk_language_current ())->sections;
  for (guint i = 0; i < self->sections->len; i++) {
    const SkSection *section = self->sections->pdata[i];

    gtk_list_box_append (self->contents, new_contents_row (section->title));
    if (sk_last_visited_is (settings, SK_LAST_SECTION, section->id))
      index = i;
  }
  show_section (self, index);
  return GTK_WIDGET (self);
}
