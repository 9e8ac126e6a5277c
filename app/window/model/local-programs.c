#include "app/window/model/local-programs.h"

#include <glib/gi18n-lib.h>

#include "app/window/model/settings.h"
#include "core/base/printable.h"
#include "core/ugi/program-driver.h"

#define MOVE_MS 1000 /* For each move of a game with no clock */
#define TIMEOUT_MS 10000
#define NAME_STEM (SK_MAX_NAME - 6) /* Leaves room for a number */

static GStrv
split (const char *command, GError **error)
{
  GStrv words = NULL;

  if (g_path_is_absolute (command) && g_file_test (command, G_FILE_TEST_EXISTS))
    return g_strdupv ((char *[]){ (char *) command, NULL });
  if (!g_shell_parse_argv (command, NULL, &words, error))
    g_prefix_error (error, "%s ", _ ("The command could not be read."));
  return words;
}

static char *
expand_home (const char *word)
{
  return g_str_has_prefix (word, "~/") ? g_build_filename (g_get_home_dir (), word + 2, NULL)
                                       : g_strdup (word);
}

/* A program that is named by its path runs in its own folder, where it finds its data. Any other
 * runs in the home folder, so it does not matter where the window was started. @program needs
 * clearing only after success. */
static gboolean
read_command (const char *command, SkProgram *program, GError **error)
{
  g_auto (GStrv) words = split (command, error);
  g_autoptr (GStrvBuilder) arguments = g_strv_builder_new ();
  g_autofree char *first = words ? expand_home (words[0]) : NULL;

  if (words == NULL)
    return FALSE;
  if (g_path_is_absolute (first) && !g_file_test (first, G_FILE_TEST_IS_REGULAR)) {
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT, _ ("There is no file “%s”."), first);
    return FALSE;
  }
  if (g_str_has_suffix (first, ".py"))
    g_strv_builder_add (arguments, "python3");
  for (char **word = words; *word != NULL; word++) {
    g_autofree char *whole = expand_home (*word);

    g_strv_builder_add (arguments, whole);
  }
  *program = (SkProgram){
    .command = g_strv_builder_end (arguments),
    .folder =
        g_path_is_absolute (first) ? g_path_get_dirname (first) : g_strdup (g_get_home_dir ()),
    .patience_ms = TIMEOUT_MS,
    .language = sk_language_current (),
    .attended = TRUE,
  };
  return TRUE;
}

static gboolean
is_free_for (GVariant *chosen, const char *name, const char *command)
{
  const char *holder;

  return !g_variant_lookup (chosen, name, "&s", &holder) || g_str_equal (holder, command);
}

/* Two versions of a bot have the same name, so the second gets a number. */
static char *
remember (GSettings *settings, const char *own_name, const char *command)
{
  g_autoptr (GVariant) chosen = g_settings_get_value (settings, "programs");
  g_autofree char *cut = sk_printable_line (own_name, NAME_STEM);
  g_autofree char *clean = sk_name_clean (cut, NULL);
  const char *stem = clean && !sk_name_is_built_in (clean) ? clean : "Program";
  char *name = g_strdup (stem);

  for (int number = 2; !is_free_for (chosen, name, command); number++) {
    g_free (name);
    name = g_strdup_printf ("%s (%d)", stem, number);
  }
  sk_settings_set_entry (settings, "programs", name, g_variant_new_string (command));
  return name;
}

char *
sk_programs_choose (GSettings *settings, const char *command, const SkRules *rules, GError **error)
{
  g_autofree char *own_name = NULL;
  SkProgram program;

  if (!read_command (command, &program, error))
    return NULL;
  own_name = sk_program_check (&program, rules, error);
  sk_program_clear (&program);
  return own_name ? remember (settings, own_name, command) : NULL;
}

static gboolean
lacks_driver (SkTable *table, SkSide side)
{
  return sk_table_seat (table, side)->kind == SK_SEAT_PROGRAM && !sk_table_driver (table, side) &&
         sk_table_status (table) != SK_STATUS_OVER;
}

void
sk_programs_seat (GSettings *settings, SkTable *table)
{
  g_autoptr (GVariant) chosen = g_settings_get_value (settings, "programs");

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    const char *name = sk_table_seat (table, side)->name, *command;
    g_autoptr (SkDriver) driver = NULL;
    SkProgram program;

    if (!lacks_driver (table, side) || name == NULL || *sk_table_terms (table)->contest != '\0' ||
        !g_variant_lookup (chosen, name, "&s", &command) || !read_command (command, &program, NULL))
      continue;
    program.time_ms = sk_clock_is_used (sk_table_clock (table)) ? 0 : MOVE_MS;
    driver = sk_program_driver_new (&program);
    sk_table_seat_driver (table, side, driver);
    sk_program_clear (&program);
  }
}

SkSide
sk_programs_missing (SkTable *table)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    if (lacks_driver (table, side))
      return side;
  return SK_NOBODY;
}

SkSide
sk_programs_failed (SkTable *table)
{
  SkResult result = sk_game_result (sk_table_game (table));
  SkSide loser = result.winner == SK_WHITE ? SK_BLACK : SK_WHITE;
  gboolean faulty = result.reason == SK_ENDING_FORFEIT || result.reason == SK_ENDING_TIMEOUT;

  return faulty && sk_table_seat (table, loser)->kind == SK_SEAT_PROGRAM &&
                 sk_table_driver (table, loser)
             ? loser
             : SK_NOBODY;
}
