#include "app/window/history/level-records.h"

#include "app/window/wording.h"
#include "core/engine/computer.h"
#include "core/play/history.h"

static GtkWidget *
make_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

void
sk_show_level_records (GtkBox *box, const GArray *records)
{
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (box)));)
    gtk_box_remove (box, old);

  for (guint i = 0; i < records->len; i++) {
    const SkLevelRecord *record = &g_array_index (records, SkLevelRecord, i);
    g_autofree char *level =
        g_strdup_printf ("%d · %s", record->level, _ (sk_level_name (record->level)));
    g_autofree char *tally = g_strdup_printf (_ ("%d won · %d drawn · %d lost"), record->tally.wins,
                                              record->tally.draws, record->tally.losses);
    GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "css-classes", (const char *[]){ "card", "padded", NULL }, NULL);

    gtk_box_append (card, make_label (level, "heading"));
    gtk_box_append (card, make_label (tally, "caption"));
    gtk_box_append (box, GTK_WIDGET (card));
  }
}
