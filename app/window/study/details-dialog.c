#include "app/window/study/details-dialog.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"
#include "core/record/date.h"

typedef enum {
  WHITE = SK_WHITE,
  BLACK = SK_BLACK,
  EVENT,
  SITE,
  DATE,
  N_DETAILS,
} Detail;

static const struct {
  const char *tag, *title;
} details[] = {
  { "White", N_ ("White") },
  { "Black", N_ ("Black") },
  { "Event", N_ ("Event") },
  { "Site", N_ ("Venue") },
  { "Date", N_ ("Date (year.month.day)") },
};

static const char *
get_detail (const SkRecord *record, Detail detail)
{
  if (detail < EVENT) {
    SkSeat seat = sk_seat_from_name (record->names[detail]);

    /* Leave out the placeholder that a record has for an unnamed person. */
    return seat.kind == SK_SEAT_PERSON ? seat.name : record->names[detail];
  }
  return detail == DATE ? record->date : sk_record_tag (record, details[detail].tag);
}

static void
on_changed (GtkEditable *row, SkStudy *study)
{
  Detail detail = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
  SkRecord *record = sk_study_begin_edit (study, details[detail].tag);
  const char *text = gtk_editable_get_text (row);

  if (detail < EVENT)
    sk_record_set_name (record, (SkSide) detail, text);
  else if (detail == DATE)
    sk_record_set_date_text (record, text);
  else
    sk_record_set_tag (record, details[detail].tag, text);
  sk_study_end_edit (study, study->node);
}

static void
check_date (GtkEditable *row, GtkWidget *caution)
{
  const char *text = gtk_editable_get_text (row);
  SkDate day;

  gtk_widget_set_visible (caution, *text != '\0' && !sk_date_parse (text, &day));
}

/* The warning goes below the rows, so that they do not move while the date is typed. */
static void
add_date_caution (AdwPreferencesGroup *group, GtkWidget *row)
{
  GtkWidget *caution = g_object_new (
      GTK_TYPE_LABEL, "label", _ ("The date names no day, and is kept as it was typed."), "wrap",
      TRUE, "xalign", 0.0, "margin-top", 8, "visible", FALSE, NULL);

  gtk_widget_add_css_class (caution, "warning");
  adw_preferences_group_add (group, caution);
  g_signal_connect_object (row, "changed", G_CALLBACK (check_date), caution, 0);
}

void
sk_details_dialog_show (GtkWindow *parent, SkStudy *study)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  GtkWindow *window = sk_page_dialog_new (parent, _ ("Game Details"), page, 420, 430);
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  for (Detail detail = WHITE; detail < N_DETAILS; detail++) {
    const char *value = get_detail (sk_study_record (study), detail);
    GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ (details[detail].title), "text",
                                   value ? value : "", NULL);

    adw_preferences_group_add (group, row);
    g_signal_connect_object (row, "changed", G_CALLBACK (on_changed), study, 0);
    if (detail == DATE)
      add_date_caution (group, row);
    g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (row)), "activate",
                              G_CALLBACK (gtk_window_close), window);
  }
  adw_preferences_page_add (page, group);
  gtk_window_present (window);
}
