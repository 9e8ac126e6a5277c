#include "app/window/dialogs/program-failure.h"

#include "app/window/model/local-programs.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"
#include "core/ugi/program-driver.h"

void
sk_show_program_failure (GtkWidget *widget, SkTable *table)
{
  SkSide side = sk_programs_failed (table);
  const char *cause = sk_table_forfeit_cause (table);
  g_autofree char *heading = NULL, *output = NULL;

  if (side == SK_NOBODY)
    return;
  heading = g_strdup_printf (cause ? _ ("%s forfeits the game") : _ ("%s ran out of time"),
                             sk_player_subject (table, side));
  output = sk_program_driver_output (sk_table_driver (table, side));
  sk_alert_with_output (widget, heading, cause ? cause : "", output);
}
